package io.muster.staffing.eligibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Visitor;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What is shown of a place that its worker could no longer be given. */
class BarredPlacesIT extends OverHttp {
    @Test
    void theRosterFlagsADisabledAccount() {
        Client worker = employer.worker();
        long job = employer.job(1);
        worker.signUp(job).expect(201);
        admin.patch("/accounts/" + worker.accountId(), Map.of("disabled", true)).expect(200);

        assertThat(employer.roster(job).get(0).get("flags").findValuesAsString("code"))
                .containsExactly("account-disabled");
    }

    @Test
    void anOfferThatARuleBarsSaysWhyAndHasNoButton() {
        Owner owner = Owner.on(Cluster.first());
        long job = employer.job(1);
        employer.worker().signUp(job).expect(201);
        anonymous.logIn(owner.email(), Owner.PASSWORD).joinWaitlist(job).expect(201);
        coordinator.patch("/jobs/" + job, Map.of("capacity", 2)).expect(200);
        Visitor visitor = owner.visitor(Cluster.first());
        assertThat(visitor.open("/me").body()).contains("Take the place");

        coordinator
                .patch(employer.pathOf(owner.id()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);

        assertThat(visitor.open("/me").body()).contains("Blocked from").doesNotContain("Take the place");
    }
}
