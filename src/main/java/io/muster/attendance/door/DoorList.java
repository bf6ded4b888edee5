package io.muster.attendance.door;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** All that a door's phone needs to work without the network. */
@ApplicationScoped
@ReadModel({"account", "sign_up"})
public class DoorList {
    private static final int CODE_END = 8;

    /**
     * Somebody who is expected, or has come.
     *
     * @param search the folded text that finds them
     * @param codeEnd enough to tell their code from a made-up one, and too little to make it
     */
    public record Person(
            long signUpId, long workerId, String name, SignUpStatus status, String search, String codeEnd) {}

    @Inject
    SignUpCodes codes;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    /** Door staff find people by name alone. */
    public List<Person> of(Caller caller, long jobId) {
        Unit unit = jobs.unitOf(caller, jobId);
        caller.require(Right.DOOR, unit);
        record Row(long id, long workerId, String name, SignUpStatus status, String search) {}
        return sql
                .list(
                        Row.class,
                        "SELECT s.id, s.worker_id, COALESCE(s.worker_name, a.name) AS name, s.status, "
                                + Search.OF_ACCOUNT
                                + " AS search FROM sign_up s JOIN account a ON a.id = s.worker_id WHERE s.job_id = ? AND s.status IN (?)",
                        jobId,
                        Door.ADMITTED)
                .stream()
                .map(row -> {
                    String code = codes.of(SignUpCodes.Use.DOOR, row.id());
                    return new Person(
                            row.id(),
                            row.workerId(),
                            row.name(),
                            row.status(),
                            caller.may(Right.READ, unit) ? row.search() : Search.fold(row.name()),
                            code.substring(code.length() - CODE_END));
                })
                .toList();
    }
}
