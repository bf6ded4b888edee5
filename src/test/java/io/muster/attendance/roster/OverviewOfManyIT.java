package io.muster.attendance.roster;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Cluster;
import io.muster.testing.Crowds;
import io.muster.testing.OverHttp;
import io.muster.testing.Visitor;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** An organization with more coming places than one overview assesses. */
class OverviewOfManyIT extends OverHttp {
    private static final Pattern FLAGGED = Pattern.compile("(?s)/admin/rules#flagged.*?<span[^>]*>([\\d+]+)<");

    @Test
    void aTightenedRuleShowsAtOnceBeyondTheNearestPlacesAndAMendedPlaceGoesAtOnce() {
        Owner ann = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + ann.id()).expect(204);
        Visitor visitor = ann.visitor(Cluster.first());
        Supplier<String> flagged =
                () -> FLAGGED.matcher(visitor.open("/admin").expect(200).body())
                        .results()
                        .map(found -> found.group(1))
                        .findFirst()
                        .orElse("");
        employer.rules("maxMinutesPerDay", 600);
        new Crowds(Cluster.database(), employer.id()).onJob(employer.shift(24, 26, "capacity", 520), 520, 0);
        long signUp =
                employer.walkIn(employer.shift(240, 248), employer.member().accountId());
        assertThat(flagged.get()).isEmpty();

        employer.rules("maxMinutesPerDay", 300);
        assertThat(flagged.get()).isEqualTo("1");

        coordinator.move(signUp, "cancel").expect(200);
        assertThat(flagged.get()).isEmpty();
    }
}
