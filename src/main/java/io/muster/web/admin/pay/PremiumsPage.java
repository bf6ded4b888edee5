package io.muster.web.admin.pay;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import io.muster.money.wages.PremiumPreset;
import io.muster.money.wages.SupplementBook;
import io.muster.people.organization.Feature;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.staffing.job.Premium;
import io.muster.staffing.job.Supplements;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.TextStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Premiums, holidays and standing deductions. Each step starts from what is stored, so it undoes nothing that somebody else has added. */
@Named
@ViewScoped
@AdminView("/admin/premiums")
@PartOf(Feature.PAY)
@OpenTo(Right.MONEY)
public class PremiumsPage extends OrganizationPage {
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class PremiumForm extends Form {
        public String label = "";

        @NotNull
        public @Nullable BigDecimal percent;

        public String group = "";
        public Map<String, Boolean> days = new LinkedHashMap<>();
        public @Nullable LocalTime starts;
        public @Nullable LocalTime ends;
    }

    static final class HolidayForm extends Form {
        public String holidays = "";
    }

    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class DeductionForm extends Form {
        public String label = "";

        @NotNull
        public @Nullable BigDecimal amount;

        public String currency = "";
    }

    PremiumForm form = new PremiumForm();
    final HolidayForm holidayForm = new HolidayForm();
    final DeductionForm deductionForm = new DeductionForm();
    private SupplementBook.@Nullable Entries entries;
    private List<LocalDate> holidays = List.of();

    @Inject
    SupplementBook book;

    @Override
    protected void prepare(Fields address) {
        deductionForm.currency = jobReader.usualCurrency(organizationId);
    }

    /** Holidays of earlier years stay stored, and out of sight. */
    @Override
    protected void refresh() {
        entries = stored();
        int year = dateToday().minusMonths(2).getYear();
        holidays = entries.holidays().dates().stream()
                .filter(day -> day.getYear() >= year)
                .toList();
    }

    public void addPremium() {
        if ((form.starts == null) != (form.ends == null) || (form.starts != null && form.starts.equals(form.ends))) {
            throw Refusal.invalid(form.starts == null ? "starts" : "ends", "must be given with the other, and differ");
        }
        setPremiums(Stream.concat(
                premiums(),
                Stream.of(new Premium(
                        form.label,
                        Objects.requireNonNull(form.percent),
                        form.group,
                        List.copyOf(Maps.filterValues(form.days, Boolean.TRUE::equals)
                                .keySet()),
                        form.starts,
                        form.ends))));
        form = new PremiumForm();
    }

    public void usePreset(PremiumPreset preset) {
        List<String> had = premiums().map(Premium::label).toList();
        setPremiums(Stream.concat(premiums(), preset.premiums().stream().filter(one -> !had.contains(one.label()))));
    }

    public void removePremium(Premium premium) {
        setPremiums(premiums().filter(one -> !one.equals(premium)));
    }

    public void addHolidays() {
        List<LocalDate> typed = Fields.parse(
                        "holidays",
                        holidayForm.holidays,
                        text -> Splitter.onPattern("[\\s,;，；]+")
                                .omitEmptyStrings()
                                .splitToStream(text)
                                .map(LocalDate::parse)
                                .toList())
                .orElseThrow(() -> Refusal.invalid("holidays", "must be given"));
        setHolidays(Stream.concat(stored().holidays().dates().stream(), typed.stream()));
        holidayForm.holidays = "";
    }

    public void removeHoliday(LocalDate day) {
        setHolidays(stored().holidays().dates().stream().filter(one -> !one.equals(day)));
    }

    public void addDeduction() {
        setDeductions(Stream.concat(
                stored().deductions().items().stream(),
                Stream.of(new Supplements.StandingDeduction(
                        deductionForm.label, Objects.requireNonNull(deductionForm.amount), deductionForm.currency))));
        deductionForm.label = "";
        deductionForm.amount = null;
    }

    public void removeDeduction(Supplements.StandingDeduction deduction) {
        setDeductions(stored().deductions().items().stream().filter(one -> !one.equals(deduction)));
    }

    public SupplementBook.Entries entries() {
        return Objects.requireNonNull(entries);
    }

    public List<LocalDate> holidays() {
        return holidays;
    }

    public List<String> days() {
        return Stream.concat(Stream.of(DayOfWeek.values()).map(DayOfWeek::name), Stream.of(Premium.HOLIDAY))
                .toList();
    }

    /** A day of the year stays as it is written. */
    public String nameOf(String day) {
        return day.equals(Premium.HOLIDAY)
                ? texts.of("holidays")
                : days().contains(day)
                        ? DayOfWeek.valueOf(day)
                                .getDisplayName(
                                        TextStyle.SHORT, visit.language().locale())
                        : day;
    }

    public String whenOf(Premium premium) {
        return (premium.onDays().isEmpty()
                        ? texts.of("everyDay")
                        : premium.onDays().stream().map(this::nameOf).collect(Collectors.joining(", ")))
                + (premium.from() == null ? "" : ", " + premium.from() + "–" + premium.until());
    }

    private SupplementBook.Entries stored() {
        return book.get(caller(), organizationId);
    }

    private Stream<Premium> premiums() {
        return stored().premiums().items().stream();
    }

    private void setPremiums(Stream<Premium> all) {
        book.set(caller(), organizationId, new SupplementBook.Premiums(all.toList()));
        done(texts.of("supplementsSaved"));
    }

    private void setHolidays(Stream<LocalDate> all) {
        book.set(caller(), organizationId, new SupplementBook.Holidays(all.toList()));
        done(texts.of("supplementsSaved"));
    }

    private void setDeductions(Stream<Supplements.StandingDeduction> all) {
        book.set(caller(), organizationId, new SupplementBook.StandingDeductions(all.toList()));
        done(texts.of("supplementsSaved"));
    }
}
