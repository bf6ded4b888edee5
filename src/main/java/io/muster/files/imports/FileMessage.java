package io.muster.files.imports;

import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;

/** What is said about a file: one of the texts beside this class, and its values {@code a} to {@code d}, which may be wordings too. */
record FileMessage(String key, List<Object> values) {
    private static final Messages TEXTS = new Messages(FileMessage.class);

    static FileMessage of(String key, Object... values) {
        return new FileMessage(key, List.of(values));
    }

    /** In English, with the API's parameters where a page would name its fields. */
    String forPrograms() {
        return render(Language.ENGLISH, TEXTS.has(key + ".api") ? key + ".api" : key, FileMessage::forPrograms);
    }

    String forPeople(Language language) {
        return render(language, key, part -> part.forPeople(language));
    }

    private String render(Language language, String text, Function<FileMessage, String> inner) {
        var named = new HashMap<String, Object>();
        values.forEach(value -> named.put(
                Character.toString('a' + named.size()), value instanceof FileMessage part ? inner.apply(part) : value));
        return TEXTS.text(language, text, named);
    }
}
