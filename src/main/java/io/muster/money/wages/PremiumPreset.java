package io.muster.money.wages;

import io.muster.staffing.job.Premium;
import java.math.BigDecimal;
import java.time.LocalTime;
import java.util.List;

/** Premiums to start from. They are no legal advice. */
public enum PremiumPreset {
    /** The tax-free ceilings of § 3b EStG. */
    GERMANY(
            new Premium("Nacht", BigDecimal.valueOf(25), "Nacht", null, LocalTime.of(20, 0), LocalTime.of(6, 0)),
            allDay("Sonntag", 50, "Tag", "SUNDAY"),
            allDay("Feiertag", 125, "Tag", Premium.HOLIDAY),
            allDay("Hoher Feiertag", 150, "Tag", "05-01", "12-25", "12-26")),
    /** Labour Law, article 44. */
    CHINA(allDay("休息日", 100, "日", "SATURDAY", "SUNDAY"), allDay("法定节假日", 200, "日", Premium.HOLIDAY));

    @SuppressWarnings("ImmutableEnumChecker") // its list and its records never change
    private final List<Premium> premiums;

    PremiumPreset(Premium... premiums) {
        this.premiums = List.of(premiums);
    }

    public List<Premium> premiums() {
        return premiums;
    }

    private static Premium allDay(String label, int percent, String group, String... days) {
        return new Premium(label, BigDecimal.valueOf(percent), group, List.of(days), null, null);
    }
}
