package io.muster.staffing.allocation;

import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.staffing.signup.PlaceSteps;
import io.muster.staffing.signup.ReservationStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.logging.Logger;

/** Gives back the places that a dead node had reserved. Every node runs it; a refund is safe to repeat. */
@ApplicationScoped
class ReservationSweep {
    private static final Logger LOG = Logs.of(ReservationSweep.class);

    @Inject
    ReservationStore reservations;

    @Inject
    PlaceSteps steps;

    @Inject
    Settings settings;

    @Inject
    SignUpMeters meters;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(1), "abandoned reservations", this::run);
    }

    void run() {
        Sweeps.each(reservations.olderThan(settings.get(Setting.RESERVATION_TIMEOUT)), abandoned -> {
            int places = steps.compensate(abandoned);
            meters.compensated(places, true);
            if (places > 0) {
                LOG.info(() -> "Gave " + places + " abandoned places back to job " + abandoned.jobId());
            }
        });
    }
}
