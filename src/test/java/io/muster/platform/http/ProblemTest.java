package io.muster.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProblemTest {
    @Test
    void everyCodeHasASentence() {
        assertThat(RefusalCode.values())
                .allSatisfy(code -> assertThat(Problem.detailOf(Refusal.of(code, "one", "two", "three")))
                        .isNotBlank()
                        .doesNotContain("{"));
    }

    @Test
    void aRefusalBecomesAProblemWithItsFacts() {
        assertThat(Problem.of(Refusal.of(RefusalCode.PIECES_CHANGED, 12345L).with("signUpId", 12345L))
                        .json())
                .isEqualTo("""
                        {"type":"about:blank","title":"Conflict","status":409,"code":"changed-meanwhile",\
                        "detail":"Sign-up 12345 has another count of pieces. Correct it instead.","signUpId":12345}""");
    }

    @Test
    void headersSayWhatToDoNext() {
        assertThat(headersOf(Refusal.of(RefusalCode.JOB_FULL))).isEmpty();
        assertThat(headersOf(Refusal.of(RefusalCode.TOKEN_MISSING))).isEqualTo(Map.of("WWW-Authenticate", "Bearer"));
        assertThat(headersOf(Refusal.of(RefusalCode.TOO_MANY_SIGN_UPS))).isEqualTo(Map.of("Retry-After", "1"));
        assertThat(headersOf(Refusal.of(RefusalCode.REDIS_AWAY))).isEqualTo(Map.of("Retry-After", "2"));
        assertThat(headersOf(Refusal.of(RefusalCode.TOO_MANY_REQUESTS).retryAfter(Duration.ofMillis(2100))))
                .isEqualTo(Map.of("Retry-After", "3"));
    }

    private static Map<String, String> headersOf(Refusal refusal) {
        return Problem.of(refusal).headers();
    }
}
