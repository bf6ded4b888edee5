package io.muster.people.retention;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RetentionTest {
    private static final Instant NOW = Instant.parse("2031-03-01T12:00:00Z");

    private final Retention retention = new Retention(1, NOW);

    @Test
    void aMemberIsToldThirtyDaysBeforeTheirPeriodEnds() {
        assertThat(retention.idleSince(NOW)).isEmpty();
        retention.adopt(new Retentions.Periods(12, null), NOW);
        assertThat(retention.idleSince(NOW)).contains(Instant.parse("2030-03-31T12:00:00Z"));
    }

    @Test
    void onlyAShorterPeriodForPayWaitsAgain() {
        Instant later = NOW.plus(Duration.ofDays(30));
        assertThat(retention.adopt(new Retentions.Periods(null, 12), NOW)).isTrue();
        assertThat(retention.payExpiredAt(later.minusSeconds(1))).isEmpty();
        assertThat(retention.adopt(new Retentions.Periods(null, 24), later)).isFalse();
        assertThat(retention.payExpiredAt(later)).contains(Instant.parse("2029-03-31T12:00:00Z"));
        assertThat(retention.adopt(new Retentions.Periods(null, 1), later)).isTrue();
        assertThat(retention.payExpiredAt(later)).isEmpty();
    }

    @Test
    void aClosingCanBeTakenBackUntilItHasBegun() {
        assertThat(retention.close(true, NOW)).isTrue();
        assertThat(retention.close(true, NOW.plusSeconds(5))).isFalse();
        assertThat(Stream.of(29, 30).map(days -> retention.endsAt(NOW.plus(Duration.ofDays(days)))))
                .containsExactly(false, true);
        assertThatThrownBy(() -> retention.close(false, NOW)).hasMessage("CLOSING_ALREADY");
        assertThat(retention.stayOpen()).isTrue();
        assertThat(retention.endsAt(NOW.plus(Duration.ofDays(30)))).isFalse();
        retention.beginClosing();
        assertThatThrownBy(retention::stayOpen).isInstanceOf(Refusal.class);
    }
}
