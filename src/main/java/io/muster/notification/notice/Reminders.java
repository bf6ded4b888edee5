package io.muster.notification.notice;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.signup.SignUpStore;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Reminds admitted workers before their shift. Every node looks; the job's lock and a mark on the row make it once. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
class Reminders {
    private static final String UNREMINDED = "s.status = 'ADMITTED' AND s.reminded = FALSE";

    @Inject
    SignUpStore signUps;

    @Inject
    ShiftNotices notices;

    @Inject
    JobPlaces places;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(15), "reminders", this::run);
    }

    /** A shift that has moved is worth another reminder. */
    void follow(@Observes @Priority(JobEvent.Changed.TELL) JobEvent.Changed event) {
        for (JobEvent.Revision edit : event.edits()) {
            if (!requireNonNull(edit.before()).startsAt().equals(edit.after().startsAt())) {
                signUps.forgetReminders(edit.after().id());
            }
        }
    }

    void run() {
        Instant now = clock.instant();
        Instant horizon = now.plus(settings.get(Setting.REMINDER_TIME));
        Sweeps.each(
                sql.numbers(
                        "SELECT j.id FROM job j WHERE j.starts_at > ? AND j.starts_at <= ? AND EXISTS (SELECT s.id FROM sign_up s WHERE s.job_id = j.id AND "
                                + UNREMINDED + ")",
                        now,
                        horizon),
                jobId -> transactions.run(() -> {
                    JobDetails job = places.lock(jobId);
                    if (!job.startsAt().isAfter(horizon)) {
                        notices.send(
                                NoticeKind.REMINDER,
                                job,
                                signUps.select("s.job_id = ? AND " + UNREMINDED, jobId),
                                Map.of());
                        signUps.markAdmittedAsReminded(jobId);
                    }
                }));
    }
}
