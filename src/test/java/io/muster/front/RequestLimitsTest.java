package io.muster.front;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.concurrent.Workload;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestLimitsTest {
    @ParameterizedTest
    @CsvSource({
        "POST, /api/v1/tokens, , PASSWORDS",
        "POST, /api/v1/tokens/, , PASSWORDS",
        "POST, /api/v1/invitations/confirm, , PASSWORDS",
        "POST, /login, next=/me, PASSWORDS",
        "GET, /login, , ",
        "POST, /account, password, PASSWORDS",
        "POST, /account, export, EXPORTS",
        "POST, /account, , ",
        "POST, /api/v1/organizations/1/job-imports, dryRun=true, IMPORTS",
        "POST, /admin/import.xhtml, , IMPORTS",
        "GET, /api/v1/organizations/1/pay.xlsx, , EXPORTS",
        "GET, /api/v1/jobs/1/roster.csv, , EXPORTS",
        "GET, /api/v1/accounts/1/export, , EXPORTS",
        "POST, /admin/message, , MESSAGES",
        "GET, /api/v1/credentials/pay/token, , PARTNERS",
        "POST, /api/v1/jobs/1/sign-ups, , ",
        "POST, /jobs/1, , ",
        "GET, /health/ready, , "
    })
    void eachRouteHasItsLane(String method, String path, String query, Workload lane) {
        assertThat(RequestLimits.of(method, path, query).workload()).isEqualTo(lane);
    }
}
