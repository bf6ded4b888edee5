package io.muster.platform.text;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Collectors;

/**
 * The ICU messages in the files {@code texts_LANGUAGE.properties} beside a class.
 *
 * <p>A value is put in as it is, so that an id gets no separators, and one that is missing is empty. A {@code plural} takes a
 * number. A {@code select} on {@code ifReason} is {@code yes} if the value {@code reason} is neither empty nor false.
 */
public final class Messages {
    private record Key(Language language, String name) {}

    private final Class<?> neighbour;
    private final ConcurrentMap<Language, Properties> bundles = new ConcurrentHashMap<>();
    private final ConcurrentMap<Key, Message> parsed = new ConcurrentHashMap<>();

    public Messages(Class<?> neighbour) {
        this.neighbour = neighbour;
    }

    /** Empty lines are dropped. Whatever shows the text escapes it. */
    public String text(Language language, String key, Map<String, ?> values) {
        return parsed.computeIfAbsent(
                        new Key(language, key),
                        unused -> new Message(requireNonNull(bundle(language).getProperty(key), key), language))
                .format(values);
    }

    public boolean has(String key) {
        return bundle(Language.ENGLISH).containsKey(key);
    }

    private Properties bundle(Language language) {
        return bundles.computeIfAbsent(language, unused -> {
            var bundle = new Properties();
            try {
                bundle.load(new StringReader(Resources.text(neighbour, "texts_" + language.tag() + ".properties")));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
            return bundle;
        });
    }

    static final class Message {
        final Map<String, MessagePattern.ArgType> arguments = new HashMap<>();
        private final MessageFormat format;
        private final Optional<String> constant;

        Message(String text, Language language) {
            format = new MessageFormat(text, language.locale());
            var pattern = new MessagePattern(text);
            for (int i = 0; i < pattern.countParts(); i++) {
                if (pattern.getPartType(i) == MessagePattern.Part.Type.ARG_START) {
                    arguments.merge(
                            pattern.getSubstring(pattern.getPart(i + 1)),
                            pattern.getPart(i).getArgType(),
                            (one, other) -> one == MessagePattern.ArgType.NONE ? other : one);
                }
            }
            constant = arguments.isEmpty() ? Optional.of(fill(Map.of())) : Optional.empty();
        }

        String format(Map<String, ?> values) {
            return constant.orElseGet(() -> fill(values));
        }

        private String fill(Map<String, ?> values) {
            var given = new HashMap<String, Object>();
            arguments.forEach((name, type) -> given.put(
                    name,
                    switch (type) {
                        case PLURAL -> requireNonNull(values.get(name), name);
                        case SELECT -> {
                            Object value = values.get(Character.toLowerCase(name.charAt(2)) + name.substring(3));
                            yield value == null || value.equals("") || value.equals(false) ? "no" : "yes";
                        }
                        default -> Objects.toString(values.get(name), "");
                    }));
            String text;
            // ICU's formats are not made for several threads.
            synchronized (format) {
                text = format.format(given);
            }
            return text.lines().filter(line -> !line.isBlank()).collect(Collectors.joining("\n"));
        }
    }
}
