package io.muster.web.site;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.muster.exchange.CalendarFeeds;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.roster.WorkerShifts;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStatus;
import io.muster.web.Redirects;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;

/** A worker's offers, coming shifts, hours and pay. */
@WebServlet("/me")
public class MyShiftsPage extends SitePage {
    @Inject
    WorkerShifts shifts;

    @Inject
    Moves moves;

    @Inject
    CalendarFeeds feeds;

    @Inject
    Cards cards;

    @Override
    Answer show(Exchange exchange) {
        Caller caller = visit.caller();
        Page<SignUp> past = shifts.past(caller, new Paging(20, exchange.fields().textOrNull("before")));
        return new Answer.View(
                "me",
                Map.of(
                        "coming",
                                cards.ofSignUps(shifts.coming(caller)).stream()
                                        .sorted(Comparator.comparing(card ->
                                                requireNonNull(card.signUp()).status() != SignUpStatus.OFFERED))
                                        .toList(),
                        "past", Lists.reverse(cards.ofSignUps(past.items())),
                        "next", requireNonNullElse(past.next(), ""),
                        "earned", shifts.earned(caller)));
    }

    @Override
    Answer submit(Exchange exchange) {
        Caller caller = visit.caller();
        String action = exchange.fields().text("action");
        switch (action) {
            case "accept" -> move(exchange, Move.ACCEPT, SignUpStatus.PENDING, SignUpStatus.ADMITTED);
            case "cancel" -> move(exchange, Move.CANCEL, SignUpStatus.CANCELLED);
            case "calendar" -> {
                String url = feeds.create(caller, caller.accountId()).url();
                return new Answer.View("calendar", Map.of("url", url, "webcal", url.replaceFirst("https?", "webcal")));
            }
            case "revokeCalendar" -> feeds.revoke(caller, caller.accountId());
            default -> throw Refusal.notFound("action", action);
        }
        return new Answer.Redirect(Redirects.noting("/me", action));
    }

    /** A second tap finds the sign-up in one of the outcomes, and has the answer of the first. */
    private void move(Exchange exchange, Move move, SignUpStatus... outcomes) {
        try {
            moves.make(visit.caller(), exchange.fields().id("id"), move, Moves.MoveDetails.NONE);
        } catch (Refusal refusal) {
            if (!Arrays.asList(outcomes).contains(refusal.facts().get("signUpStatus"))) {
                throw refusal;
            }
        }
    }
}
