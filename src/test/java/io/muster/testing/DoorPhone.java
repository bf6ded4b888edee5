package io.muster.testing;

import io.muster.people.account.Owner;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** What the door's page sends, without a browser. */
public record DoorPhone(Visitor page) {
    /** Of a new coordinator. */
    public static DoorPhone of(Employer employer) {
        Owner owner = Owner.on(Cluster.first());
        employer.admin().put(employer.path() + "/coordinators/" + owner.id()).expect(204);
        return new DoorPhone(owner.visitor(Cluster.first()));
    }

    /** A tap that was made at this time, and arrives now. It is aimed a little into the minute, so that the way to Muster changes no pay. */
    public Reply send(long job, long signUp, String step, Instant made, String... more) {
        String[] fields = {
            "job",
            "" + job,
            "signUp",
            "" + signUp,
            "step",
            step,
            "ago",
            "" + Duration.between(made.plusSeconds(5), Instant.now()).toMillis(),
            List.of(more).contains("key") ? "unused" : "key",
            UUID.randomUUID().toString()
        };
        return page.submit(
                        "/admin/passage",
                        Stream.concat(Stream.of(fields), Stream.of(more)).toArray(String[]::new))
                .expect(200);
    }
}
