package io.muster.files.imports;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a file holds.
 *
 * @param dayZero the day that its serial dates count from
 * @param readings if its letters rest on a guess: that one, and then the others
 */
record FileContents<T extends Table>(T table, LocalDate dayZero, List<Reading> readings) {
    /** Refuses a file in which no table of this kind is found. */
    static <T extends Table> FileContents<T> read(byte[] bytes, ImportOptions options, Supplier<T> kind) {
        options.check();
        OtherFormats.refuseAForm(bytes);
        FileContents<T> file = Workbooks.isArchive(bytes)
                ? Workbooks.read(bytes, options.sheet(), kind)
                : TextFiles.read(bytes, options, kind);
        file.table().requireComplete();
        return file;
    }
}
