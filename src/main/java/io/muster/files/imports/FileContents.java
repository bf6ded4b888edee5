package io.muster.files.imports;

import java.time.LocalDate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds.
 *
 * @param dayZero the day that its serial dates count from
 * @param guessedEncoding set if its letters rest on a guess
 */
record FileContents<T extends Table>(
        T table, LocalDate dayZero, @Nullable String guessedEncoding) {
    /** Refuses a file in which no table of this kind is found. */
    static <T extends Table> FileContents<T> read(byte[] bytes, ImportOptions options, Supplier<T> kind) {
        options.check();
        OtherFormats.refuseAForm(bytes);
        FileContents<T> file = Workbooks.isArchive(bytes)
                ? Workbooks.read(bytes, options.sheet(), kind)
                : TextFiles.read(bytes, options.encoding(), kind);
        file.table().requireComplete();
        return file;
    }
}
