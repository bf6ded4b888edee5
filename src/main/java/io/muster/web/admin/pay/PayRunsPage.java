package io.muster.web.admin.pay;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.people.organization.Feature;
import io.muster.people.team.Teams;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Previews and makes a pay run, and lists those that were made. */
@Named
@ViewScoped
@AdminView("/admin/pay-runs")
@PartOf(Feature.PAY)
@Lane(Workload.PAY_RUNS)
@OpenTo(Right.MONEY)
public class PayRunsPage extends OrganizationPage {
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class RunForm extends Form {
        @NotNull
        public LocalDate from = LocalDate.EPOCH;

        @NotNull
        public LocalDate to = LocalDate.EPOCH;

        public String currency = "";
        public boolean paidElsewhere;
        public @Nullable Long teamId;
        public String workerIds = "";
    }

    final RunForm form = new RunForm();

    static final class PayerForm extends Form {
        public String name = "";
        public String iban = "";
        public String bic = "";
        public String street = "";
        public String postcode = "";
        public String town = "";
        public String country = "";
    }

    final PayerForm payerForm = new PayerForm();

    private PayRunSummary.@Nullable PayRunDetails preview;
    private List<Option> teamOptions = List.of();

    @Inject
    Teams teams;

    @Inject
    PayRuns runs;

    @Inject
    PayBook book;

    private final Pager<PayRunSummary> list = pager(paging -> runs.list(caller(), organizationId, paging));

    /** From the last day of the last run, which may have had shifts since. */
    @Override
    protected void prepare(Fields address) {
        LocalDate today = dateToday();
        Optional<PayRunSummary> last = runs.list(caller(), organizationId, new Paging(20, null)).items().stream()
                .filter(run -> run.status() != PayRunSummary.RunStatus.VOID && run.forEverybody())
                .findFirst();
        form.from =
                last.map(PayRunSummary::to).filter(day -> !day.isAfter(today)).orElse(today);
        form.to = today;
        form.workerIds = address.text("worker");
        teamOptions = Option.ofTeams(texts.of("whichever"), teams.list(caller(), organizationId));
        form.currency = last.map(PayRunSummary::currency).orElseGet(() -> jobReader.usualCurrency(organizationId));
        book.payer(caller(), organizationId).ifPresent(payerForm::follow);
    }

    /** Also after a refusal, so that the page shows what would be made now. */
    @Override
    protected void refresh() {
        PayRunSummary.PayRunDetails shown = preview;
        if (shown != null) {
            preview = runs.preview(caller(), organizationId, requestOf(shown.run()));
        }
        super.refresh();
    }

    public void look() {
        preview = null;
        preview = runs.preview(
                caller(),
                organizationId,
                new PayRuns.RunRequest(
                        form.from,
                        form.to,
                        form.currency,
                        null,
                        form.paidElsewhere,
                        form.teamId,
                        Fields.parse(
                                        "workerIds",
                                        form.workerIds,
                                        text -> Splitter.onPattern("[\\s,;，；#]+")
                                                .omitEmptyStrings()
                                                .splitToStream(text)
                                                .map(Long::valueOf)
                                                .toList())
                                .orElse(null)));
    }

    /** Previews the earlier shifts: with this period; or as paid without Muster, up to the next day that a run covers. */
    public void reachBack(boolean paidElsewhere) {
        PayRunSummary.PayRunDetails shown = Objects.requireNonNull(preview);
        form.from = requireNonNullElse(shown.unsettledSince(), shown.run().from());
        form.to = paidElsewhere
                ? requireNonNullElse(shown.unsettledUntil(), shown.run().from().minusDays(1))
                : shown.run().to();
        form.paidElsewhere = paidElsewhere;
        look();
    }

    /** Makes what was previewed, whatever has been typed since. */
    public void make() {
        doneAt(
                "/admin/pay-run?id="
                        + runs.make(
                                        caller(),
                                        organizationId,
                                        requestOf(
                                                Objects.requireNonNull(preview).run()))
                                .run()
                                .id(),
                "created");
    }

    public void savePayer() {
        book.setPayer(
                caller(),
                organizationId,
                new PayBook.Payer(
                        payerForm.name,
                        payerForm.iban,
                        payerForm.bic,
                        payerForm.street,
                        payerForm.postcode,
                        payerForm.town,
                        payerForm.country));
        done(texts.of("done.saved"));
    }

    public PayRunSummary.@Nullable PayRunDetails preview() {
        return preview;
    }

    public List<Option> teamOptions() {
        return teamOptions;
    }

    public long unpayable() {
        return preview == null || preview.run().paidElsewhere()
                ? 0
                : preview.workers().stream()
                        .filter(one -> !one.payable() && one.amount().signum() > 0)
                        .count();
    }

    public Pager<PayRunSummary> list() {
        return list;
    }

    private static PayRuns.RunRequest requestOf(PayRunSummary run) {
        return new PayRuns.RunRequest(
                run.from(), run.to(), run.currency(), run.total(), run.paidElsewhere(), run.teamId(), run.workerIds());
    }

    /** Only runs in euros have a SEPA file. */
    public boolean offersSepa() {
        return !payerForm.iban.isEmpty()
                || form.currency.isEmpty()
                || form.currency.equalsIgnoreCase("EUR")
                || list.items().stream().anyMatch(run -> run.currency().equals("EUR"));
    }
}
