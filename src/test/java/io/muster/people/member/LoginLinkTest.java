package io.muster.people.member;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LoginLinkTest {
    private static final Instant NOW = Instant.parse("2031-03-04T08:00:00Z");
    private static final Instant TOMORROW = NOW.plus(Duration.ofDays(1));

    @Test
    void anAdministratorsLinkWorksForADayWhateverTheOrganizations() {
        var link = new LoginLink(1, "token", null, NOW);

        assertThat(link.works(TOMORROW.minusMillis(1), organization -> false)).isTrue();
        assertThat(link.works(TOMORROW, organization -> true)).isFalse();
    }

    @Test
    void aCoordinatorsLinkWorksOnlyWhileTheirOrganizationCouldIssueIt() {
        var link = new LoginLink(1, "token", 7L, NOW);

        assertThat(link.works(NOW, organization -> organization == 7)).isTrue();
        assertThat(link.works(NOW, organization -> organization != 7)).isFalse();
    }

    @Test
    void issuedAgainItHasANewDayAndANewIssuer() {
        var link = new LoginLink(1, "token", 7L, NOW);

        link.issue("another", null, TOMORROW);

        assertThat(link.works(TOMORROW, organization -> false)).isTrue();
    }
}
