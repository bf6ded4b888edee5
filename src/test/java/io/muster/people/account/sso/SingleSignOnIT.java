package io.muster.people.account.sso;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.FakeProvider;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@Alone
class SingleSignOnIT extends OverHttp {
    private final String subject = UUID.randomUUID().toString();

    @Test
    void aNewSubjectGetsOneAccountOnAnyNodeWhateverBecomesOfItsAddressOrTheProvidersKey() {
        try (var provider = new FakeProvider()) {
            String email = Employer.newAddress();
            var visitor = new Visitor(anonymous);
            assertThat(visitor.open("/login?next=/me").body()).contains("Log in with Acme ID");
            String back = provider.logIn(
                    visitor.open("/sso?next=/me").expect(303).header("Location"),
                    "sub",
                    subject,
                    "email",
                    email,
                    "email_verified",
                    true,
                    "name",
                    "Jürgen <b>");

            assertThat(visitor.on(Cluster.second()).open(back).expect(303).header("Location"))
                    .endsWith("/me");
            long id = admin.all("/accounts?email=" + email).get(0).get("id").asLong();
            assertThat(admin.get("/accounts/" + id).text("name")).isEqualTo("Jürgen <b>");

            provider.published = FakeProvider.newKey();
            provider.signing = provider.published;
            var later = new Visitor(anonymous.on(Cluster.second()));
            logIn(later, provider, "email", Employer.newAddress()).expect(303);
            assertThat(later.open("/account").expect(200).body()).contains(email);

            assertThat(later.submit("/logout").header("Refresh"))
                    .contains(FakeProvider.ISSUER + "/logout?", "id_token_hint=");
            later.open("/me").expect(303);
            assertThat(admin.get("/accounts/" + id + "/export").text("/identities/0/subject"))
                    .isEqualTo(subject);
            admin.patch("/accounts/" + id, Map.of("disabled", true)).expect(200);
            assertThat(logIn(new Visitor(anonymous), provider).expect(403).body())
                    .contains("disabled");
            admin.post("/accounts/" + id + "/anonymise", Map.of("email", email));
            assertThat(Cluster.database().column("SELECT id FROM outside_identity WHERE subject = ?", subject))
                    .isEmpty();
        }
    }

    @Test
    void userInfoNamesThePersonAndProvesTheirAddressAlsoAtALaterLogin() {
        try (var provider = new FakeProvider()) {
            provider.signsWithTheSecret = true;
            String email = Employer.newAddress();
            provider.userInfo = Map.of("sub", "somebody else", "email", email);
            logIn(new Visitor(anonymous), provider).expect(400);
            provider.userInfo = Map.of("email", Owner.on(Cluster.first()).email());
            logIn(new Visitor(anonymous), provider).expect(409);

            provider.userInfo = Map.of("email", email, "name", "Ann Example");
            logIn(new Visitor(anonymous), provider, "email", Employer.newAddress(), "email_verified", true)
                    .expect(303);
            String account =
                    "/accounts/" + admin.all("/accounts?email=" + email).get(0).get("id");
            assertThat(admin.get(account + "/export").texts("/account/name", "/channels/emailProven"))
                    .containsExactly("Ann Example", "false");

            logIn(new Visitor(anonymous), provider, "email", email, "xms_edov", true)
                    .expect(303);
            assertThat(admin.get(account + "/export").text("/channels/emailProven"))
                    .isEqualTo("true");
        }
    }

    @Test
    void theAdministratorsAddressDoesNotLeadToTheAdministratorsAccount() {
        try (var provider = new FakeProvider()) {
            var visitor = new Visitor(anonymous);

            assertThat(logIn(visitor, provider, "email", admin.email(), "email_verified", true)
                            .expect(409)
                            .body())
                    .contains("An account has your address already");

            visitor.open("/me").expect(303);
            assertThat(admin.all("/accounts/" + admin.accountId() + "/identities"))
                    .isEmpty();
        }
    }

    @Test
    void anOwnerConnectsTheirAccountAndAnIdentityServesOnlyOne() {
        try (var provider = new FakeProvider()) {
            Owner owner = Owner.on(Cluster.first());
            connect(owner, provider).expect(303);
            assertThat(connect(Owner.on(Cluster.first()), provider).expect(409).body())
                    .contains("connected to another account");

            var visitor = new Visitor(anonymous);
            logIn(visitor, provider).expect(303);
            assertThat(visitor.open("/account").body()).contains(owner.email(), FakeProvider.ISSUER);

            String identities = "/accounts/" + owner.id() + "/identities";
            admin.delete(identities + "/" + admin.all(identities).get(0).get("id"))
                    .expect(204);
            visitor.open("/me").expect(303);
        }
    }

    @Test
    void anAccountThatHasProvenNothingConnectsOnlyToItsOwnVerifiedAddress() {
        try (var provider = new FakeProvider()) {
            String email = Employer.newAddress();
            var joiner = new Owner(email, employer.joiner("Ann", email).accountId());

            connect(joiner, provider, "email", Employer.newAddress(), "email_verified", true)
                    .expect(409);
            connect(joiner, provider, "email", email).expect(409);
            connect(joiner, provider, "email", email, "email_verified", true).expect(303);
        }
    }

    @Test
    void whatTheProviderOrTheBrowserGetsWrongLogsNobodyIn() {
        try (var provider = new FakeProvider()) {
            var visitor = new Visitor(anonymous);
            logIn(visitor, provider, "nonce", "another").expect(400);
            logIn(visitor, provider, "aud", "another").expect(400);
            logIn(visitor, provider, "iss", FakeProvider.ISSUER + "2").expect(400);
            logIn(visitor, provider, "exp", Instant.now().getEpochSecond() - 600)
                    .expect(400);
            String back = provider.logIn(visitor.open("/sso").header("Location"), "sub", subject);
            visitor.open(back + "x").expect(400);
            new Visitor(anonymous).open(back).expect(400);
            visitor.open(back.replaceFirst("code=[^&]*", "error=access_denied")).expect(400);
            provider.signing = FakeProvider.newKey();
            visitor.open(back).expect(400);

            visitor.open("/me").expect(303);
            assertThat(Cluster.database().column("SELECT id FROM outside_identity WHERE subject = ?", subject))
                    .isEmpty();
        }
    }

    @Test
    void aProviderThatIsDownStopsNoOtherLogin() {
        var visitor = new Visitor(anonymous);
        String back;
        try (var provider = new FakeProvider()) {
            back = provider.logIn(visitor.open("/sso").header("Location"), "sub", subject);
        }

        assertThat(visitor.open(back).expect(503).body()).contains("use your password");

        Owner.on(Cluster.first()).visitor(Cluster.first()).open("/me").expect(200);
        assertThat(Cluster.first().isHealthy()).isTrue();
    }

    @Test
    void twoFirstLoginsAtOnceMakeOneAccount() throws Exception {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        try (var provider = new FakeProvider();
                AutoCloseable slow = Cluster.database().slow("INSERT", "outside_identity", 0.5)) {
            Together.times(
                    2,
                    i -> logIn(new Visitor(anonymous.on(nodes.get(i))), provider)
                            .expect(303));
        }

        assertThat(Cluster.database().column("SELECT id FROM account WHERE name = ?", subject))
                .hasSize(1);
    }

    @Test
    @Slow
    void whereAccountsNeedAnInvitationANewSubjectGetsNone() {
        try (var provider = new FakeProvider()) {
            assertThat(logIn(new Visitor(Cluster.REDISSON.one().anonymous()), provider)
                            .expect(409)
                            .body())
                    .contains("Ask for an invitation");
        }
    }

    private Reply logIn(Visitor visitor, FakeProvider provider, Object... claims) {
        return visitor.open(provider.logIn(
                visitor.open("/sso").expect(303).header("Location"),
                ObjectArrays.concat(new Object[] {"sub", subject}, claims, Object.class)));
    }

    private Reply connect(Owner owner, FakeProvider provider, Object... claims) {
        Visitor visitor = owner.visitor(Cluster.first());
        return visitor.open(provider.logIn(
                visitor.submit("/sso").expect(200).header("Refresh").replace("0; url=", ""),
                ObjectArrays.concat(new Object[] {"sub", subject}, claims, Object.class)));
    }
}
