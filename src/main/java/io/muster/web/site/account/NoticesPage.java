package io.muster.web.site.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.push.Pushes;
import io.muster.delivery.push.Subscription;
import io.muster.notification.notice.Notices;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.json.Json;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** What a person has been told. Unlike other pages, opening it changes something: what it shows counts as read. */
@WebServlet(urlPatterns = "/notices", asyncSupported = true)
@Lane(Workload.LOOKUPS)
public class NoticesPage extends SitePage {
    @Inject
    Pushes pushes;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        Page<Notices.Notice> page = notices.of(
                caller,
                caller.accountId(),
                visit.language(),
                new Paging(30, exchange.fields().textOrNull("before")));
        page.items().stream()
                .filter(notice -> !notice.read())
                .findFirst()
                .ifPresent(newest -> notices.markRead(caller, new Notices.ReadMark(newest.id())));
        return new PageResponse.View(
                "notices",
                Map.of(
                        "pushed",
                        pushes.reaches(caller),
                        "notices",
                        page.items(),
                        "next",
                        requireNonNullElse(page.next(), "")));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        boolean on = exchange.fields().text("action").equals("pushOn");
        if (on) {
            try {
                pushes.subscribe(
                        visit.caller(),
                        Json.bind(
                                Json.parse(
                                        exchange.fields().text("subscription").getBytes(UTF_8)),
                                Subscription.class));
            } catch (Refusal refusal) {
                if (refusal.kind() != RefusalCode.Kind.INVALID) {
                    throw refusal;
                }
                // The browser made it, so the worker has nothing to correct.
                return new PageResponse.Redirect(Redirects.noting("/notices", "pushRefused"));
            }
        } else {
            pushes.unsubscribe(visit.caller());
        }
        return new PageResponse.Redirect(Redirects.noting("/notices", on ? "pushOn" : "pushOff"));
    }
}
