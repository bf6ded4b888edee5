package io.muster.web.site.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.notification.notice.Notices;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** What a person has been told. Unlike other pages, opening it changes something: what it shows counts as read. */
@WebServlet(urlPatterns = "/notices", asyncSupported = true)
public class NoticesPage extends SitePage {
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
                "notices", Map.of("notices", page.items(), "next", requireNonNullElse(page.next(), "")));
    }
}
