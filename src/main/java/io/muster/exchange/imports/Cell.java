package io.muster.exchange.imports;

import io.muster.platform.text.Texts;
import java.text.Normalizer;
import java.util.Locale;

/**
 * One cell.
 *
 * @param numeric whether a workbook stored it as a number, so that its point is surely a decimal point
 */
record Cell(String text, boolean numeric) {
    static final Cell EMPTY = new Cell("", false);

    /** The reason why a cell cannot be read, as the rest of a sentence that begins with its text. */
    static final class Unreadable extends RuntimeException {
        Unreadable(String reason) {
            super(reason, null, false, false);
        }
    }

    Cell {
        text = Texts.tidy(text);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** For what is not free text: without full-width forms, odd spaces and Excel's marks for text, in lower case. */
    String plain() {
        if (text.length() > 100) {
            throw new Unreadable("is too long");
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
