package io.muster.exchange.imports;

import io.muster.platform.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong in a file. {@code row} counts as the spreadsheet does; it and {@code column} are null for the file as a whole. */
public record RowError(@Nullable Integer row, @Nullable String column, String message) {
    private static final int SHOWN = 200;

    static Refusal inFile(String message) {
        return refusal(List.of(new RowError(null, null, message)));
    }

    static Refusal refusal(List<RowError> errors) {
        RowError first = errors.get(0);
        String where =
                first.row == null ? "" : "Row " + first.row + (first.column == null ? "" : ", " + first.column) + ": ";
        String more = errors.size() == 1 ? "" : " There are " + errors.size() + " errors in all.";
        return Refusal.of(422, "import-refused", where + first.message + more + " No job was created.")
                .with("errors", errors.stream().limit(SHOWN).toList());
    }

    static Refusal tooLarge(String message) {
        return Refusal.of(413, "body-too-large", message);
    }
}
