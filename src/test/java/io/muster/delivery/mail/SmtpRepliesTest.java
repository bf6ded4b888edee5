package io.muster.delivery.mail;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmtpRepliesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
true  | 550 5.1.1 <ann@example.org>: Recipient address rejected: User unknown
true  | 550-5.1.1 The account that you tried to reach does not exist
true  | 556 5.1.10 Recipient address has null MX
true  | 550 5.2.1 Mailbox disabled
true  | 550 No such user here
true  | 550 <sender@example.org> is unknown
false | 553 5.7.1 <shifts@example.org>: Sender address rejected: not logged in
false | 550 5.1.0 <shifts@example.org>: Sender address rejected: User unknown
false | 553 5.1.8 Domain of sender address does not exist
false | 554 5.7.1 <ann@example.org>: Relay access denied
false | 530 5.7.0 Authentication required
false | 550 relay not permitted
false | 553 Mail from must equal authorized user
false | 550 5.4.5 Daily sending limit exceeded
false | 552 5.2.2 Mailbox full
false | 450 4.1.1 Try again later
""")
    void onlyAMailboxThatIsNotThereFailsForGood(boolean forGood, String reply) {
        assertThat(SmtpReplies.noSuchMailbox(reply)).isEqualTo(forGood);
    }
}
