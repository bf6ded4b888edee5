package io.muster.delivery.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.people.account.Owner;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.ScriptedSmtp;
import io.muster.testing.Slow;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@OwnNodes
@Slow
class MailServerIT {
    @Test
    void aServerThatWantsATokenAndTakesItsTimeGetsTheMailOnce() {
        var server = new ScriptedSmtp(Duration.ZERO);
        server.afterTheDot = Duration.ofSeconds(11);
        server.oauth = login -> login.equals("user=muster\u0001auth=Bearer access-2\u0001\u0001");
        try (Node node = new Node("oauth-mail")
                        .with(server.settings())
                        .with("MUSTER_SMTP_CREDENTIAL", "mailbox")
                        .start();
                var provider = new FakePartner(node.admin())) {
            node.admin().put("/credentials/mailbox", provider.login()).expect(201);
            Owner ann = Owner.on(node);

            ann.forget(node);

            await().atMost(Duration.ofSeconds(60))
                    .until(() -> node.admin().all("/mails?state=SENT").size() == 1);
            assertThat(server.accepted).containsExactly(ann.email());
        }
    }
}
