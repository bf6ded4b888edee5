package io.muster.web.admin.billing;

import io.muster.money.billing.Bill;
import io.muster.money.billing.Bills;
import io.muster.people.client.Client;
import io.muster.people.client.Clients;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.json.Json;
import io.muster.web.BillView;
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
import org.jspecify.annotations.Nullable;

/** Previews and issues a bill, and lists those that were issued and who owes what. */
@Named
@ViewScoped
@AdminView("/admin/bills")
@PartOf(Feature.CLIENTS)
@Lane(Workload.PAY_RUNS)
@OpenTo(Right.MONEY)
public class BillsPage extends OrganizationPage {
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class BillForm extends Form {
        @NotNull
        public @Nullable Long clientId;

        @NotNull
        public LocalDate from = LocalDate.EPOCH;

        @NotNull
        public LocalDate to = LocalDate.EPOCH;

        public String currency = "";
    }

    final BillForm form = new BillForm();
    private @Nullable Long onlyOf;
    private List<Option> options = List.of();
    private List<Bills.Receivable> owed = List.of();
    private @Nullable BillView preview;

    @Inject
    Bills bills;

    @Inject
    Clients clients;

    private final Pager<Bill> list = pager(paging -> bills.list(caller(), organizationId, onlyOf, paging));

    @Override
    protected void prepare(Fields address) {
        onlyOf = address.textOrNull("id") == null ? null : address.id("id");
        List<Client> all = clients.list(caller(), organizationId);
        options = all.stream()
                .map(client -> new Option(String.valueOf(client.id()), client.name()))
                .toList();
        form.clientId = onlyOf;
        form.to = dateToday();
        // In a month's first week, it is the last month that is being billed.
        form.from = form.to.minusWeeks(1).withDayOfMonth(1);
        form.currency = all.stream()
                .filter(client -> Objects.equals(client.id(), onlyOf))
                .findAny()
                .map(client -> client.draft().currency())
                .orElseGet(() -> jobReader.usualCurrency(organizationId));
    }

    /** Also after a refusal, so that the page shows what would be issued now. */
    @Override
    protected void refresh() {
        BillView shown = preview;
        if (shown != null) {
            show(requestOf(shown.bill()));
        }
        owed = bills.receivables(caller(), organizationId);
        super.refresh();
    }

    public void look() {
        preview = null;
        show(new Bills.BillRequest(Objects.requireNonNull(form.clientId), form.from, form.to, form.currency, null));
    }

    public void reachBack() {
        BillView shown = Objects.requireNonNull(preview);
        form.clientId = shown.bill().clientId();
        form.from =
                Objects.requireNonNullElse(shown.unbilledSince(), shown.bill().from());
        look();
    }

    public void billedElsewhere() {
        Bill shown = Objects.requireNonNull(preview).bill();
        clients.edit(
                caller(),
                organizationId,
                shown.clientId(),
                Json.parse(new byte[0])
                        .put("billedElsewhereUntil", shown.from().minusDays(1).toString()));
        done(texts.of("done.saved"));
    }

    /** Issues what was previewed, whatever has been typed since. */
    public void issue() {
        doneAt(
                "/admin/bill?id="
                        + bills.issue(
                                        caller(),
                                        organizationId,
                                        requestOf(
                                                Objects.requireNonNull(preview).bill()))
                                .bill()
                                .id(),
                "created");
    }

    public List<Option> options() {
        return options;
    }

    public List<Bills.Receivable> owed() {
        return owed;
    }

    public @Nullable BillView preview() {
        return preview;
    }

    public Pager<Bill> list() {
        return list;
    }

    private void show(Bills.BillRequest request) {
        preview = BillView.of(bills.preview(caller(), organizationId, request), "");
    }

    private static Bills.BillRequest requestOf(Bill bill) {
        return new Bills.BillRequest(bill.clientId(), bill.from(), bill.to(), bill.currency(), bill.total());
    }
}
