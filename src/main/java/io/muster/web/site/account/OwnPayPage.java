package io.muster.web.site.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.Balances;
import io.muster.money.payrun.PayQueries;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.money.payrun.Statements;
import io.muster.people.account.FreshLogins;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a worker was paid and is still owed, and where the money goes. */
@WebServlet(urlPatterns = "/pay", asyncSupported = true)
public class OwnPayPage extends SitePage {

    /** Where the worker stands with one organization. */
    public record Book(
            long id,
            List<Balances.Balance> balances,
            List<Adjustments.AdjustmentDetails> coming,
            @Nullable PayoutDetails details,
            boolean unreadable,
            boolean settlesHere,
            String currency) {}

    @Inject
    FreshLogins freshLogins;

    @Inject
    PayQueries queries;

    @Inject
    Balances balances;

    @Inject
    Statements statements;

    @Inject
    Adjustments adjustments;

    @Inject
    Payees payees;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        long me = caller.accountId();
        if (exchange.fields().textOrNull("id") != null) {
            // Before anything is typed.
            freshLogins.requireTrustedWithPayouts(caller);
        }
        List<Balances.Balance> sums = balances.of(caller, me);
        List<Adjustments.AdjustmentDetails> coming = adjustments.ofWorker(caller, me).stream()
                .filter(one -> one.payRunId() == null && one.withdrawnBy() == null)
                .toList();
        Map<Long, Boolean> settles = balances.paying(me);
        Set<Long> ids = settles.keySet();
        Page<Statements.Statement> page =
                statements.of(caller, me, new Paging(10, exchange.fields().textOrNull("before")));
        return new PageResponse.View(
                "pay",
                Map.of(
                        "employers",
                        ids.stream()
                                .map(id -> new Book(
                                        id,
                                        sums.stream()
                                                .filter(sum -> sum.organizationId() == id)
                                                .toList(),
                                        coming.stream()
                                                .filter(one -> one.organizationId() == id)
                                                .toList(),
                                        payees.of(caller, id, me).orElse(null),
                                        payees.areUnreadable(caller, id, me),
                                        settles.getOrDefault(id, false),
                                        requireNonNullElse(
                                                organizationNames.masthead(id).currency(),
                                                sums.stream()
                                                        .filter(sum -> sum.organizationId() == id)
                                                        .map(Balances.Balance::currency)
                                                        .findFirst()
                                                        .orElse(""))))
                                .toList(),
                        "edited",
                        ids.stream()
                                .filter(id ->
                                        id.toString().equals(exchange.fields().text("id")))
                                .findAny()
                                .orElse(0L),
                        "names",
                        organizationNames.of(Set.copyOf(ids)),
                        "queries",
                        page.items().isEmpty()
                                ? Map.of()
                                : queries.of(caller, me, new Paging(100, null)).items().stream()
                                        .collect(Collectors.groupingBy(PayQueries.PayQuery::payRunId)),
                        "statements",
                        page.items(),
                        "next",
                        requireNonNullElse(page.next(), "")));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        if (form.text("action").equals("query")) {
            queries.ask(
                    visit.caller(),
                    form.id("run"),
                    visit.caller().accountId(),
                    new PayQueries.NewPayQuery(form.parse("line", Long::valueOf).orElse(null), form.text("question")));
            return new PageResponse.Redirect(Redirects.noting("/pay", "asked"));
        }
        boolean remove = form.text("action").equals("removed");
        payees.set(visit.caller(), form.id("id"), visit.caller().accountId(), remove ? null : form.payoutDetails());
        return new PageResponse.Redirect(Redirects.noting("/pay", remove ? "removed" : "saved"));
    }
}
