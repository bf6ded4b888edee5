package io.muster.files.imports;

import io.muster.platform.text.Texts;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One cell.
 *
 * @param numeric whether a workbook stored it as a number, so that its point is surely a decimal point
 */
record Cell(String text, boolean numeric) {
    static final Cell EMPTY = new Cell("", false);

    private static final Pattern ERROR =
            Pattern.compile("#(?:N/[ABD]|NV|Н/Д|DIV/0!|ДЕЛ/0!|[¡¿]?\\p{Lu}[\\p{Lu}_]{2,15}[!?])|Err:\\d{3}|#{3,}");

    /** The reason why a cell cannot be read, as the rest of a sentence that begins with its text. */
    static final class Unreadable extends RuntimeException {
        final transient FileMessage reason;

        Unreadable(String key, Object... values) {
            super(key, null, false, false);
            reason = FileMessage.of(key, values);
        }
    }

    Cell {
        text = Texts.tidy(text);
    }

    /** What a formula that failed leaves behind, in the languages of Excel and LibreOffice. */
    boolean isError() {
        return ERROR.matcher(text).matches();
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** For what is not free text: without full-width forms, odd spaces and Excel's marks for text, in lower case. */
    String plain() {
        if (text.length() > 100) {
            throw new Unreadable("tooLong");
        }
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("^=\"(.*)\"$|^'", "$1")
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Pd}−]", "-")
                .replaceAll("\\s+", " ")
                .strip();
    }
}
