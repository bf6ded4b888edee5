package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.attendance.Attendance;
import io.muster.roster.Rosters;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUp;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One sign-up: its moves, and the correction of its times. */
@Named
@ViewScoped
public class SignUpPage extends JobPage {
    private long signUpId;
    private @Nullable SignUp signUp;
    private Map<String, Object> shown = Map.of();

    @Inject
    Rosters rosters;

    @Inject
    Moves moves;

    @Inject
    Attendance attendance;

    @Inject
    Accounts accounts;

    @Override
    long jobIdIn(Fields address) {
        signUpId = address.id("id");
        return rosters.get(caller(), signUpId).jobId();
    }

    @Override
    protected void refresh() {
        super.refresh();
        SignUp now = rosters.get(caller(), signUpId);
        signUp = now;
        form.clear("at", "reason");
        form.set("checkedInAt", now.checkedInAt(), zone());
        form.set("finishedAt", now.finishedAt(), zone());
        form.set("breakMinutes", now.pay() == null ? null : now.pay().breakMinutes());
        shown = new HashMap<>(form.values());
    }

    public void move(Move move) {
        moves.make(caller(), signUpId, move, detailsOf(move));
        done(words.of("moved." + move, 1));
    }

    public void correct() {
        attendance.correct(
                caller(),
                signUpId,
                new Attendance.Correction(
                        changed("checkedInAt"),
                        changed("finishedAt"),
                        signUp().finishedAt() == null
                                ? null
                                : form.integer("breakMinutes").orElse(0),
                        form.text("reason")));
        done(words.of("done.saved"));
    }

    public SignUp signUp() {
        return requireNonNull(signUp);
    }

    public Profile worker() {
        return accounts.profile(signUp().workerId());
    }

    public List<Move> moves() {
        return Stream.of(Move.ACCEPT, Move.ADMIT, Move.CHECK_IN, Move.FINISH, Move.NO_SHOW, Move.REJECT, Move.CANCEL)
                .filter(move -> move.allowed(job(), signUp().status()))
                .toList();
    }

    /** The form has no seconds, so a time that was not touched is left out. */
    private @Nullable Instant changed(String name) {
        return form.text(name).equals(shown.get(name))
                ? null
                : form.instant(name, zone()).orElse(null);
    }
}
