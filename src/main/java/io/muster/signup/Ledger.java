package io.muster.signup;

import static java.util.Objects.requireNonNull;

import io.muster.audit.History;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every write to a sign-up goes through here, under the job's lock, so that none misses its history, mail or place. */
@ApplicationScoped
class Ledger {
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

    /** The caller has taken the places, if the state needs them. Returns the new sign-ups, by worker. */
    Map<Long, SignUp> add(JobDetails job, SignUpStatus status, Map<Long, Long> actorsByWorker) {
        Map<Long, SignUp> made = signUps.insert(job.id(), actorsByWorker.keySet(), status, clock.instant());
        announce(
                job,
                actorsByWorker.entrySet().stream()
                        .map(worker -> new Change(null, requireNonNull(made.get(worker.getKey())), worker.getValue()))
                        .toList());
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
        announce(job, changes);
    }

    private void announce(JobDetails job, List<Change> changes) {
        if (!changes.isEmpty()) {
            history.add(changes.stream()
                    .map(change -> new History.Note(
                            job.id(),
                            change.after().id(),
                            change.actorId(),
                            change.action(),
                            change.before(),
                            change.after(),
                            change.after().reason()))
                    .toList());
            events.fire(new SignUpsChanged(job, changes));
        }
    }
}
