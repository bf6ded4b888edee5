package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.text.Language;
import org.junit.jupiter.api.Test;

class RedactionTest {
    @Test
    void aStoredAnswerLosesOnlyTheErasedPersonsWords() {
        String answer = """
                {"members": [{"accountId": 7, "name": "Ann"}, {"accountId": 8, "name": "Bo"}],
                 "adjustment": {"workerId": 7, "label": "Ann's taxi", "amount": "12.00"},
                 "affected": [{"workerId": 7, "name": "Ann"}, {"workerId": 9, "name": "Cy"}]}""";

        String redacted = new Redaction(
                        new Profile(7, "gone@anonymised.invalid", null, "Anonymised", Language.ENGLISH, true))
                .of(answer);

        assertThat(redacted).doesNotContain("Ann").contains("Bo", "Cy", "12.00");
    }
}
