package io.muster.promises;

import static org.awaitility.Awaitility.await;

import io.muster.platform.Dialect;
import io.muster.testing.Employer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** A place that a node reserved just before it died. */
final class CrashRecords {
    private static final String JOB = "job with a reservation";

    private final Recorder recorder;

    CrashRecords(Recorder recorder) {
        this.recorder = recorder;
    }

    /** The job is in no recorded answer, because its free places change as soon as a node sweeps. */
    void store() {
        recorder.keep(JOB, recorder.employer("crash").job(1, "visibility", "members"));
    }

    /**
     * The two writes of a sign-up's first step, into the file of the stopped node. They are made by hand: a node that was
     * killed under the recording's clock would count as running for fifty years.
     */
    static void abandonAReservation(Recorder recorder) throws SQLException {
        String job = recorder.secrets.get(JOB);
        try (Connection h2 =
                        DriverManager.getConnection(Dialect.embeddedUrl(recorder.node.data()), "muster", "muster");
                Statement statement = h2.createStatement()) {
            statement.execute("UPDATE job SET remaining = remaining - 1 WHERE id = " + job);
            statement.execute(
                    "INSERT INTO reservation (id, job_id, places, created_at) VALUES ('%s', %s, 1, CURRENT_TIMESTAMP(6))"
                            .formatted(UUID.randomUUID(), job));
            statement.execute("SHUTDOWN COMPACT");
        }
    }

    static void goOnWorking(Reopened data) {
        Employer employer = data.employer("crash");
        await().until(() -> employer.remaining(data.id(JOB)) == 1);
        employer.member().signUp(data.id(JOB)).expect(201);
    }
}
