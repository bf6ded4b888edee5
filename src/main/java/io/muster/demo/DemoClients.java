package io.muster.demo;

import io.muster.money.billing.Bills;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.wages.SupplementBook;
import io.muster.people.client.Client;
import io.muster.people.client.ClientDraft;
import io.muster.people.client.ClientLinks;
import io.muster.people.client.Clients;
import io.muster.platform.Caller;
import io.muster.staffing.job.Premium;
import io.muster.staffing.order.Orders;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;

/** The demo's clients: one with a paid bill, an open one and an order, and one who has yet to sign off. */
@ApplicationScoped
class DemoClients {
    @Inject
    Clients clients;

    @Inject
    ClientLinks links;

    @Inject
    Orders orders;

    @Inject
    Bills bills;

    @Inject
    SupplementBook supplements;

    /** Before the week's shifts are finished, which fixes their premiums. */
    void addTerms(Caller coordinator, long organizationId) {
        supplements.set(
                coordinator,
                organizationId,
                new SupplementBook.Premiums(List.of(
                        new Premium(
                                "Night", BigDecimal.valueOf(25), null, null, LocalTime.of(20, 0), LocalTime.of(6, 0)),
                        new Premium("Sunday", BigDecimal.valueOf(50), null, List.of("SUNDAY"), null, null))));
        clients.create(
                coordinator,
                organizationId,
                new ClientDraft(
                        "Harbour Logistics",
                        "Am Kai 4\n20457 Hamburg",
                        BigDecimal.valueOf(19),
                        false,
                        null,
                        null,
                        null,
                        null,
                        true,
                        null));
        clients.create(
                coordinator,
                organizationId,
                new ClientDraft(
                        "Riverside Events", null, BigDecimal.valueOf(19), true, null, null, null, null, true, null));
    }

    /** Returns the first client's link. */
    String addBills(Caller coordinator, long organizationId, LocalDate firstDay) {
        Client harbour = clients.list(coordinator, organizationId).get(0);
        List<Long> issued = firstDay.datesUntil(firstDay.plusDays(2))
                .map(day -> bills.issue(
                                coordinator, organizationId, new Bills.BillRequest(harbour.id(), day, day, "EUR", null))
                        .bill()
                        .id())
                .toList();
        bills.mark(coordinator, issued.get(0), PayRunSummary.RunStatus.PAID);
        orders.place(
                harbour,
                "demo",
                new Orders.NewOrder(
                        "Unloading",
                        firstDay.plusDays(6),
                        LocalTime.of(6, 0),
                        LocalTime.of(14, 0),
                        8,
                        "A ship comes in early"));
        return String.valueOf(
                links.create(coordinator, organizationId, harbour.id(), new ClientLinks.NewClientLink(null))
                        .url());
    }
}
