package io.muster.staffing.allocation;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Timer;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.runtime.Metrics;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** What is counted about sign-ups. */
@ApplicationScoped
class SignUpMeters {
    private final ConcurrentMap<String, Timer> outcomes = new ConcurrentHashMap<>();

    @Inject
    Metrics metrics;

    private DistributionSummary rounds;
    private Counter byRound;
    private Counter bySweep;

    @PostConstruct
    void create() {
        rounds = DistributionSummary.builder("muster.signup.round.size")
                .serviceLevelObjectives(1, 4, 16, 64, 256)
                .register(metrics.registry());
        byRound = metrics.registry().counter("muster.signup.compensated.places", "by", "round");
        bySweep = metrics.registry().counter("muster.signup.compensated.places", "by", "sweep");
    }

    /** The outcome is {@code seated}, {@code waitlisted}, the code of the refusal, or {@code failed} by the database. */
    SignUpDetails time(Supplier<SignUpDetails> request) {
        long start = System.nanoTime();
        String outcome = "failed";
        try {
            SignUpDetails signUp = request.get();
            outcome = signUp.status() == SignUpStatus.WAITLISTED ? "waitlisted" : "seated";
            return signUp;
        } catch (Refusal refusal) {
            outcome = refusal.code().slug();
            throw refusal;
        } catch (StoreFailure failure) {
            outcome = failure.kind() == StoreFailure.Kind.AWAY
                    ? failure.refusal().code().slug()
                    : outcome;
            throw failure;
        } finally {
            outcomes.computeIfAbsent(outcome, name -> metrics.latency("muster.signup", "outcome", name))
                    .record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        }
    }

    void round(int claims) {
        rounds.record(claims);
    }

    void compensated(int places, boolean swept) {
        (swept ? bySweep : byRound).increment(places);
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
