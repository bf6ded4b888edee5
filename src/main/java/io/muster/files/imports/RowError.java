package io.muster.files.imports;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Language;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong in a file. {@code row} counts as the spreadsheet does; it and {@code column} are null for the file as a whole.
 *
 * @param translations the message as a page shows it
 * @param field the field of the job or the member whose own rule it breaks, if that is what is wrong
 */
public record RowError(
        @Nullable Integer row,
        @Nullable String column,
        String message,
        @JsonIgnore Function<Language, String> translations,
        @JsonIgnore @Nullable String field) {
    static final int SHOWN = 200;

    static RowError at(@Nullable Integer row, @Nullable String column, String key, Object... values) {
        FileMessage wording = FileMessage.of(key, values);
        return new RowError(row, column, wording.forPrograms(), wording::forPeople, null);
    }

    static Refusal inFile(String key, Object... values) {
        return refusal(List.of(at(null, null, key, values)));
    }

    static Refusal refusal(List<RowError> errors) {
        return refusal(errors, errors.size());
    }

    /** {@code errors} are the first of so many. */
    static Refusal refusal(List<RowError> errors, int count) {
        RowError first = errors.get(0);
        String where =
                first.row == null ? "" : "Row " + first.row + (first.column == null ? "" : ", " + first.column) + ": ";
        String more = count == 1 ? "" : " There are " + count + " errors in all.";
        if (errors.size() > 1
                && errors.stream()
                        .allMatch(
                                error -> error.message.equals(first.message) && Objects.equals(error.row, first.row))) {
            where = "Row " + first.row + ", "
                    + errors.stream().map(RowError::column).collect(Collectors.joining(", ")) + ": ";
        }
        return Refusal.of(RefusalCode.IMPORT_REFUSED, where + first.message + more)
                .with("errors", errors.stream().limit(SHOWN).toList());
    }

    static Refusal tooLarge(String key) {
        RowError error = at(null, null, key);
        return Refusal.of(RefusalCode.FILE_TOO_LARGE, error.message).with("errors", List.of(error));
    }
}
