package io.muster.files.imports;

import io.muster.platform.Refusal;
import io.muster.platform.text.Texts;
import io.muster.platform.text.Zones;
import org.jspecify.annotations.Nullable;

/** What the file itself does not say. Each is asked for only when the file needs it. */
public record ImportOptions(
        @Nullable String timeZone,
        @Nullable String dateOrder,
        @Nullable String currency,
        @Nullable String encoding,
        @Nullable String sheet,
        boolean dryRun) {
    public ImportOptions {
        timeZone = Texts.tidyOrNull(timeZone);
        dateOrder = Texts.tidyOrNull(dateOrder);
        currency = Texts.tidyOrNull(currency);
        encoding = Texts.tidyOrNull(encoding);
        sheet = Texts.tidyOrNull(sheet);
    }

    void check() {
        if (timeZone != null && !Zones.isKnown(timeZone)) {
            throw Refusal.invalid("timeZone", Zones.MESSAGE);
        } else if (dateOrder != null && !dateOrder.matches("(?i)dmy|mdy")) {
            throw Refusal.invalid("dateOrder", "must be dmy or mdy");
        }
    }
}
