package io.muster.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TranslationsTest {
    @ParameterizedTest
    @EnumSource(names = "ENGLISH", mode = EnumSource.Mode.EXCLUDE)
    void everyLanguageHasEveryTextWithTheSameValues(Language language) throws IOException {
        Path root = Path.of("src/main/resources/io/muster");
        try (Stream<Path> files = Files.walk(root)) {
            List<String> features = files.filter(file -> file.endsWith("texts_en.properties"))
                    .map(file -> root.relativize(file.getParent()).toString())
                    // The API is in English.
                    .filter(feature -> !feature.equals("platform/http"))
                    .toList();
            assertThat(features).hasSizeGreaterThan(5);
            for (String feature : features) {
                assertThat(values(feature, language))
                        .as(feature)
                        .isNotEmpty()
                        .isEqualTo(values(feature, Language.ENGLISH));
            }
        }
    }

    private static Map<Object, Set<String>> values(String feature, Language language) throws IOException {
        var texts = new Properties();
        texts.load(new StringReader(
                Resources.text(Resources.class, "/io/muster/" + feature + "/texts_" + language.tag() + ".properties")));
        var values = new HashMap<Object, Set<String>>();
        texts.forEach((key, text) -> values.put(key, new Messages.Message((String) text, language).arguments.keySet()));
        values.keySet()
                .removeIf(key -> feature.endsWith("imports") && key.toString().endsWith(".api"));
        return values;
    }
}
