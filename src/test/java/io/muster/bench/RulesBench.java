package io.muster.bench;

import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.security.Encryption;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One hot job with every rule, beside one with none. Every worker is a member of both employers, and meets every rule. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class RulesBench {

    private static final long STRICT = 2;

    private final Node node = Stage.SHARED.one();
    private final Database database = Stage.SHARED.database();

    @Test
    void aJobWithAllRules() {
        long qualification = qualifyEverybody();
        var contest = new Contest("Accepted sign-ups on one job, with and without rules", HttpBench.CONNECTIONS, node);
        Figures strict = contest.enter("All rules", (time, connections) -> {
            var job = new Shifts(
                    Stage.SHARED,
                    1,
                    1_000_000,
                    "organization_id = " + STRICT + ", visibility = 'MEMBERS', min_age = 18, requires = "
                            + qualification);
            Sample sample = Sample.of(() -> Load.during(time, List.of(node), connections, job.signUps(Shifts.API)));
            job.check();
            job.checkHistory();
            return sample;
        });
        Figures plain = contest.enter("No rule", Turns.muster(1, node));
        contest.run();
        Report.rate(0.7, strict, plain);
    }

    private long qualifyEverybody() {
        String path = "/organizations/" + STRICT;
        Client admin = node.admin();
        // Each turn has a day of its own, so a week has at most seven of them.
        admin.put(
                        path + "/rules",
                        Map.of(
                                "minRestMinutes",
                                660,
                                "maxMinutesPerDay",
                                600,
                                "maxMinutesPerWeek",
                                7 * 480,
                                "noShowLimit",
                                3,
                                "cancelUntilMinutes",
                                60))
                .expect(200);
        long qualification = admin.post(path + "/qualifications", Map.of("name", "Forklift"))
                .expect(201)
                .id();
        long question = admin.post(path + "/questions", Map.of("label", "Size", "type", "text", "required", true))
                .expect(201)
                .id();
        database.update(
                "INSERT IGNORE INTO member (organization_id, account_id, status, search_text) SELECT o.id, a.id, 'ACTIVE', '' FROM account a JOIN organization o ON o.id IN (1, ?)",
                STRICT);
        database.update("INSERT INTO qualification_grant SELECT id, ?, '2999-01-01' FROM account", qualification);
        database.update("INSERT INTO answer SELECT id, ?, 'never opened' FROM account", question);
        long last = database.number("SELECT MAX(id) FROM account");
        for (long from = 0; from <= last; from += 1000) {
            sealBirthDates(node, from);
        }
        return qualification;
    }

    private static void sealBirthDates(Node node, long from) {
        node.runInside(() -> {
            Encryption encryption = Inside.bean(Encryption.class);
            var arguments = new ArrayList<Object>();
            LongStream.range(from, from + 1000)
                    .forEach(id -> arguments.addAll(
                            List.of(id, encryption.encrypt("birth date " + STRICT + " " + id, "1990-03-24"))));
            arguments.addAll(List.of(STRICT, from, from + 999));
            Inside.bean(Transactions.class)
                    .run(() -> Inside.bean(Sql.class)
                            .update(
                                    "UPDATE member SET birth_date = CASE account_id" + " WHEN ? THEN ?".repeat(1000)
                                            + " END WHERE organization_id = ? AND account_id BETWEEN ? AND ?",
                                    arguments.toArray()));
        });
    }
}
