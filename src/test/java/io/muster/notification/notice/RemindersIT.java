package io.muster.notification.notice;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.SettableClock;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

@Alone
class RemindersIT extends OverHttp {
    @Test
    void aReminderGoesOnceInTheClusterAndAgainIfTheShiftMoves() throws Exception {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        Runnable sweepEverywhere = () -> Together.times(
                8,
                i -> nodes.get(i % 2).inside(() -> {
                    Inside.bean(Reminders.class).run();
                    return true;
                }));
        Client worker = employer.worker();
        long job = employer.job(2, "autoAdmit", true, "startsAt", Instant.now().plus(Duration.ofHours(13)));
        worker.signUp(job).expect(201);
        LongSupplier reminders = () -> admin.all("/mails?recipient=" + worker.email()).stream()
                .filter(mail -> mail.get("subject").asString().startsWith("Coming up"))
                .count();

        sweepEverywhere.run();
        assertThat(reminders.getAsLong()).isZero();
        try (var later = SettableClock.ahead(Duration.ofHours(2), Cluster.first(), Cluster.second())) {
            sweepEverywhere.run();
            assertThat(reminders.getAsLong()).isOne();

            coordinator
                    .patch("/jobs/" + job, Map.of("startsAt", Instant.now().plus(Duration.ofHours(11))))
                    .expect(200);
            sweepEverywhere.run();
            assertThat(reminders.getAsLong()).isEqualTo(2);
        }
        anonymous.get(Smtp.awaitMail(worker.email(), "Coming up").page()).expect(200);
    }
}
