package io.muster.web.admin.plan;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Days;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.PlanChangePage;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;

/** A page about a day or a week, which its address names. */
public abstract class PeriodPage extends PlanChangePage {
    static final class PeriodForm extends Form {
        @NotNull
        public LocalDate from = LocalDate.EPOCH;
    }

    final PeriodForm periodForm = new PeriodForm();
    private LocalDate from = LocalDate.EPOCH;
    private int days;

    @Override
    protected void prepare(Fields address) {
        from = address.date("from").orElseGet(this::dateToday);
        Days.check("from", from);
        days = address.text("days").equals("1") ? 1 : 7;
        periodForm.from = from;
    }

    /** The day goes into the address, so that Back returns to it. */
    public void show() {
        goTo(request().getServletPath().replace(".xhtml", "") + at(periodForm.from, days));
    }

    public LocalDate from() {
        return from;
    }

    public LocalDate to() {
        return from.plusDays(days - 1L);
    }

    public int days() {
        return days;
    }

    @Override
    public String tabQuery() {
        return "&from=" + from + "&days=" + days;
    }

    /** The query of this page for another period. */
    public String at(LocalDate first, int length) {
        return "?from=" + first + "&days=" + length;
    }

    /** For a period that has too much to show. Any other refusal is thrown on. */
    String explained(Refusal refusal) {
        if (refusal.kind() != RefusalCode.Kind.CONFLICT) {
            throw refusal;
        }
        return sentenceFor(refusal);
    }
}
