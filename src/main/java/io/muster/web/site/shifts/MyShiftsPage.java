package io.muster.web.site.shifts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.muster.attendance.confirmation.Confirmations;
import io.muster.attendance.roster.WorkerShifts;
import io.muster.attendance.thanks.MemberHours;
import io.muster.attendance.timerecord.WorkedTimes;
import io.muster.delivery.push.Pushes;
import io.muster.files.calendar.CalendarFeeds;
import io.muster.money.payrun.Balances;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.security.Secrets;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A worker's offers, coming shifts, hours and pay. */
@WebServlet(urlPatterns = "/me", asyncSupported = true)
public class MyShiftsPage extends SitePage {
    @Inject
    Pushes pushes;

    @Inject
    Confirmations confirmations;

    @Inject
    MemberHours hours;

    @Inject
    WorkerShifts shifts;

    @Inject
    SignUpRights rights;

    @Inject
    JobReader jobs;

    @Inject
    Moves moves;

    @Inject
    CalendarFeeds feeds;

    @Inject
    ShiftCards cards;

    @Inject
    Balances balances;

    @Inject
    WorkedTimes workedTimes;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        Page<SignUpDetails> past =
                shifts.past(caller, new Paging(20, exchange.fields().textOrNull("before")));
        List<SignUpDetails> coming = shifts.coming(caller);
        ShiftCards.Own own =
                cards.own(Stream.concat(coming.stream(), past.items().stream()).toList());
        exchange.request().setAttribute("pushed", pushes.reaches(caller));
        List<ShiftCards.Card> next = own.cards(coming);
        next.stream()
                .filter(ShiftCards.Card::hasTicket)
                .findFirst()
                .ifPresent(card -> exchange.request().setAttribute("ticket", card.signUp()));
        return new PageResponse.View(
                "me",
                Map.of(
                        "coming",
                        next.stream()
                                .sorted(Comparator.comparing(
                                        card -> requireNonNull(card.signUp()).status() != SignUpStatus.OFFERED))
                                .toList(),
                        "past",
                        Lists.reverse(own.cards(past.items())),
                        "next",
                        requireNonNullElse(past.next(), ""),
                        "chores",
                        own.sight().chores(),
                        "unread",
                        own.sight().unread(),
                        "earned",
                        shifts.earned(caller),
                        "settles",
                        !balances.paying(caller.accountId()).isEmpty(),
                        "calendar",
                        feeds.version(caller),
                        "targets",
                        hours.own(caller).stream()
                                .map(one -> Map.entry(
                                        organizationNames
                                                .masthead(one.organizationId())
                                                .name(),
                                        one))
                                .toList(),
                        "nonce",
                        Secrets.token()));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        String action = exchange.fields().text("action");
        switch (action) {
            case "accept" -> {
                jobs.get(jobIdOf(exchange)).requireTerms(exchange.fields().textOrNull("terms"));
                once(() -> move(exchange, Move.ACCEPT), SignUpStatus.PENDING, SignUpStatus.ADMITTED);
            }
            case "confirm" ->
                confirmations.confirm(
                        caller, exchange.fields().id("id"), exchange.fields().textOrNull("terms"));
            case "cancel" -> {
                once(() -> move(exchange, Move.CANCEL), SignUpStatus.CANCELLED);
                // The page was older than their next sign-up for that job.
                if (shifts.isSignedUp(caller, jobIdOf(exchange))) {
                    throw Refusal.of(RefusalCode.SIGNED_UP_AGAIN);
                }
            }
            case "leave" ->
                once(
                        () -> workedTimes.leave(caller, exchange.fields().id("id")),
                        SignUpStatus.CANCELLED,
                        SignUpStatus.FINISHED);
            case "calendar" -> {
                String url = feeds.replace(
                                caller,
                                exchange.fields().text("seen"),
                                exchange.fields().text("nonce"))
                        .url();
                String webcal = url.replaceFirst("https?", "webcal");
                return new PageResponse.View(
                        "calendar",
                        Map.of(
                                "url",
                                url,
                                "webcal",
                                webcal,
                                "google",
                                "https://calendar.google.com/calendar/r?cid=" + URLEncoder.encode(webcal, UTF_8)));
            }
            case "revokeCalendar" -> feeds.revoke(caller, caller.accountId());
            default -> throw Refusal.notFound("action", action);
        }
        return new PageResponse.Redirect(Redirects.noting("/me", action));
    }

    private long jobIdOf(Exchange exchange) {
        return rights.visible(visit.caller(), exchange.fields().id("id")).jobId();
    }

    private void move(Exchange exchange, Move move) {
        moves.make(
                visit.caller(),
                exchange.fields().id("id"),
                move,
                Moves.MoveDetails.from(
                        exchange.fields().parse("seen", SignUpStatus::valueOf).orElse(null)));
    }

    /** A second tap finds the sign-up in one of the outcomes, and has the answer of the first. */
    private static void once(Runnable step, SignUpStatus... outcomes) {
        try {
            step.run();
        } catch (Refusal refusal) {
            if (!Arrays.asList(outcomes).contains(refusal.facts().get("signUpStatus"))) {
                throw refusal;
            }
        }
    }
}
