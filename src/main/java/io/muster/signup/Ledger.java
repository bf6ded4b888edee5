package io.muster.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import io.muster.audit.History;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every write to a sign-up goes through here, under the job's lock, so that none misses its history, mail or place. */
@ApplicationScoped
class Ledger {
    /** A sign-up to be made. */
    record Newcomer(JobDetails job, long workerId, SignUpStatus status, long actorId) {}

    @Inject
    SignUpStore signUps;

    @Inject
    JobPlaces places;

    @Inject
    History history;

    @Inject
    Event<SignUpsChanged> events;

    @Inject
    Clock clock;

    /** The caller has taken the places, if the states need them. Returns the new sign-ups, in the same order. */
    List<SignUp> add(List<Newcomer> newcomers) {
        List<SignUp> made = signUps.insert(newcomers, clock.instant());
        var byJob = new LinkedHashMap<Long, SignUpsChanged>();
        Streams.forEachPair(
                newcomers.stream(),
                made.stream(),
                (newcomer, signUp) -> byJob.computeIfAbsent(
                                signUp.jobId(), first -> new SignUpsChanged(newcomer.job(), new ArrayList<>()))
                        .changes()
                        .add(new Change(null, signUp, newcomer.actorId())));
        announce(byJob.values());
        return made;
    }

    /** Writes the changes, and gives back the places that they free. The caller has taken those that they need. */
    void apply(JobDetails job, List<Change> changes) {
        write(job, changes);
        places.giveBack(job.id(), (int) changes.stream()
                .filter(change -> requireNonNull(change.before()).status().occupiesPlace()
                        && !change.after().status().occupiesPlace())
                .count());
    }

    /** Moves all of the sign-ups to one state. */
    void moveAll(JobDetails job, List<SignUp> all, SignUpStatus target, @Nullable Long actorId) {
        apply(
                job,
                all.stream()
                        .map(before -> new Change(before, before.movedTo(target, null), actorId))
                        .toList());
    }

    /** As {@link #apply}, for a caller that passes the freed place on by itself. */
    void write(JobDetails job, List<Change> changes) {
        for (Change change : changes) {
            SignUp before = requireNonNull(change.before());
            SignUpStatus target = change.after().status();
            if ((target != before.status() && !before.status().canBecome(target))
                    || !signUps.replace(before, change.after())) {
                throw Refusals.illegal(signUps.get(before.id()), "becoming " + target);
            }
        }
        if (!changes.isEmpty()) {
            announce(List.of(new SignUpsChanged(job, changes)));
        }
    }

    private void announce(Collection<SignUpsChanged> ofEachJob) {
        history.add(ofEachJob.stream()
                .flatMap(event -> event.changes().stream())
                .map(change -> new History.Note(
                        change.after().jobId(),
                        change.after().id(),
                        change.actorId(),
                        change.action(),
                        change.before(),
                        change.after(),
                        change.after().reason()))
                .toList());
        ofEachJob.forEach(events::fire);
    }
}
