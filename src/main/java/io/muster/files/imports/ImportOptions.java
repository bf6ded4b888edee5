package io.muster.files.imports;

import io.muster.platform.Refusal;
import io.muster.platform.text.Encodings;
import io.muster.platform.text.Texts;
import io.muster.platform.text.Zones;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the file itself does not say. Each is asked for only when the file needs it. */
public record ImportOptions(
        @Nullable String timeZone,
        @Nullable String dateOrder,
        @Nullable String currency,
        @Nullable String encoding,
        @Nullable String sheet,
        boolean dryRun,
        @Nullable String usualEncoding) {
    public ImportOptions(
            @Nullable String timeZone,
            @Nullable String dateOrder,
            @Nullable String currency,
            @Nullable String encoding,
            @Nullable String sheet,
            boolean dryRun) {
        this(timeZone, dateOrder, currency, encoding, sheet, dryRun, null);
    }

    public ImportOptions {
        timeZone = Texts.tidyOrNull(timeZone);
        dateOrder = Texts.tidyOrNull(dateOrder);
        currency = Texts.tidyOrNull(currency);
        encoding = Texts.tidyOrNull(encoding);
        sheet = Texts.tidyOrNull(sheet);
    }

    /** With the organization's encoding, for a file whose bytes allow several. */
    ImportOptions preferring(String usual) {
        return new ImportOptions(timeZone, dateOrder, currency, encoding, sheet, dryRun, usual);
    }

    void check() {
        Optional.ofNullable(encoding).ifPresent(Encodings::named);
        if (timeZone != null && !Zones.isKnown(timeZone)) {
            throw Refusal.invalid("timeZone", Zones.MESSAGE);
        } else if (dateOrder != null && !dateOrder.matches("(?i)dmy|mdy")) {
            throw Refusal.invalid("dateOrder", "must be dmy or mdy");
        }
    }
}
