package io.muster.platform.text;

import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The Mustache files and the translated texts that lie beside a class. */
public final class Templates {
    private final Class<?> neighbour;
    private final Map<Language, Properties> texts = new EnumMap<>(Language.class);
    private final ConcurrentMap<String, Mustache> compiled = new ConcurrentHashMap<>();

    public Templates(Class<?> neighbour) {
        this.neighbour = neighbour;
        for (Language language : Language.values()) {
            var properties = new Properties();
            try {
                properties.load(new StringReader(Resources.text(neighbour, "texts_" + language.tag() + ".properties")));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            texts.put(language, properties);
        }
    }

    /** A text with its values put in as they are. It is escaped later, by the file that shows it. Empty lines are dropped. */
    public String text(Language language, String key, Map<String, ?> values) {
        return render(
                        language + key,
                        () -> {
                            String text = requireNonNull(
                                    requireNonNull(texts.get(language)).getProperty(key), key);
                            return text.replaceAll("\\{\\{(\\w+)}}", "{{{$1}}}");
                        },
                        values)
                .lines()
                .filter(line -> !line.isBlank())
                .collect(Collectors.joining("\n"));
    }

    public boolean has(String key) {
        return requireNonNull(texts.get(Language.ENGLISH)).containsKey(key);
    }

    /** In a file, {@code {{value}}} is escaped for HTML. */
    public String file(String name, Map<String, ?> values) {
        return render(name, () -> Resources.text(neighbour, name), values);
    }

    private String render(String name, Supplier<String> source, Map<String, ?> values) {
        return compiled.computeIfAbsent(
                        name, unused -> new DefaultMustacheFactory().compile(new StringReader(source.get()), name))
                .execute(new StringWriter(), values)
                .toString();
    }
}
