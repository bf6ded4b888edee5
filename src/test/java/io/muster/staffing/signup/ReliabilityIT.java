package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReliabilityIT extends OverHttp {
    @Test
    void theRecordFollowsEveryStepAndItsUndoing() {
        Client ann = employer.member();
        long job = employer.shift(-30, -24);
        long late = bookedLongAgo(ann, job);
        coordinator
                .post("/sign-ups/" + late + "/check-in", Map.of("at", Employer.hour(-29)))
                .expect(200);
        coordinator.move(late, "finish").expect(200);
        long standIn = employer.walkIn(employer.shift(-60, -54), ann.accountId());
        coordinator
                .post("/sign-ups/" + standIn + "/check-in", Map.of("at", Employer.hour(-58)))
                .expect(200);
        coordinator.move(standIn, "finish").expect(200);
        coordinator
                .move(bookedLongAgo(ann, employer.shift(-90, -84)), "no-show")
                .expect(200);
        long pressed = bookedLongAgo(ann, employer.shift(-2, 2));
        Stream.of("check-in", "finish")
                .forEach(move -> coordinator.move(pressed, move).expect(200));
        long cancelled = bookedLongAgo(ann, employer.shift(5, 6));
        ann.move(cancelled, "cancel").expect(200);
        assertThat(recordOf(ann)).containsExactly("3", "1", "1", "1");

        ann.move(bookedLongAgo(ann, employer.shift(50, 51)), "cancel").expect(200);
        ann.move(ann.signUp(employer.shift(7, 8)).id(), "cancel").expect(200);
        coordinator.move(bookedLongAgo(ann, employer.shift(9, 10)), "cancel").expect(200);
        employer.member()
                .post("/hand-overs/"
                        + ann.post("/sign-ups/" + bookedLongAgo(ann, employer.shift(11, 12)) + "/hand-overs")
                                .id() + "/take")
                .expect(201);
        long moved = employer.shift(13, 14);
        long unwanted = bookedLongAgo(ann, moved);
        coordinator.patch("/jobs/" + moved, Map.of("endsAt", Employer.hour(15))).expect(200);
        ann.move(unwanted, "cancel").expect(200);
        assertThat(recordOf(ann))
                .as("in good time, a slip, by staff, with a stand-in, and after a change")
                .containsExactly("3", "1", "1", "1");
        String words = "came 3× · late 1× · cancelled late 1× · absent 1×";
        assertThat(ann.inBrowser().get("//organizations").body()).contains(words);
        long wanted = employer.job(1);
        assertThat(coordinator.inBrowser().get("//admin/pick?id=" + wanted).body())
                .contains(words);
        ann.signUp(wanted).expect(201);
        Stream.of("/admin/job?id=" + wanted, "/admin/members")
                .forEach(page -> assertThat(
                                coordinator.inBrowser().get("/" + page).body())
                        .contains(words));

        coordinator.move(cancelled, "undo").expect(200);
        coordinator
                .patch("/jobs/" + job, Map.of("startsAt", Employer.hour(-29)))
                .expect(200);
        assertThat(recordOf(ann)).containsExactly("3", "0", "0", "1");
        assertKeptFiguresAreRight();
    }

    private long bookedLongAgo(Client worker, long job) {
        long id = employer.walkIn(job, worker.accountId());
        Cluster.database().update("UPDATE sign_up SET created_at = '2020-01-01' WHERE id = ?", id);
        return id;
    }

    private List<String> recordOf(Client worker) {
        return worker.get(employer.pathOf(worker.accountId()) + "/reliability")
                .expect(200)
                .texts("came", "late", "cancelledLate", "absent");
    }
}
