package io.muster.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationsTest {
    @ParameterizedTest
    @ValueSource(strings = {"mail", "notice", "proof", "web", "exchange/imports"})
    void bothLanguagesHaveTheSameTextsWithTheSameValues(String feature) throws IOException {
        assertThat(values(feature, Language.CHINESE)).isNotEmpty().isEqualTo(values(feature, Language.ENGLISH));
    }

    private static Map<Object, Set<String>> values(String feature, Language language) throws IOException {
        var texts = new Properties();
        texts.load(new StringReader(
                Resources.text(Resources.class, "/io/muster/" + feature + "/texts_" + language.tag() + ".properties")));
        var values = new HashMap<Object, Set<String>>();
        texts.forEach((key, text) -> values.put(
                key,
                Pattern.compile("\\{\\{.*?}}")
                        .matcher((String) text)
                        .results()
                        .map(found -> found.group())
                        .collect(Collectors.toSet())));
        values.keySet()
                .removeIf(key -> feature.endsWith("imports") && key.toString().endsWith(".api"));
        return values;
    }
}
