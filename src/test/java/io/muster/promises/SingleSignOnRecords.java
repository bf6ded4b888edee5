package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.FakeProvider;
import io.muster.testing.Visitor;
import java.util.Map;

/** An account that came through the identity provider, and its login, which is also to be ended there. */
final class SingleSignOnRecords {
    /** Only while recording. The provider's issuer has another port each time, so nobody logs in through it later. */
    static final Map<String, String> SETTINGS = Map.of(
            "MUSTER_OIDC_ISSUER", FakeProvider.ISSUER,
            "MUSTER_OIDC_CLIENT_ID", "muster",
            "MUSTER_OIDC_CLIENT_SECRET", FakeProvider.SECRET);

    private static final String EMAIL = "outsider@example.org";

    private final Recorder recorder;

    SingleSignOnRecords(Recorder recorder) {
        this.recorder = recorder;
    }

    void store() {
        var visitor = new Visitor(recorder.node.anonymous());
        try (var provider = new FakeProvider()) {
            long now = recorder.now().getEpochSecond();
            String login = visitor.open("/sso").expect(303).header("Location");
            visitor.open(provider.logIn(
                            login,
                            "sub",
                            "subject-1",
                            "email",
                            EMAIL,
                            "email_verified",
                            true,
                            "iat",
                            now,
                            "exp",
                            now + 300))
                    .expect(303);
        }
        visitor.open("/account").expect(200);
        recorder.keep("outsider's cookies", visitor.client().headers().get("Cookie"));
        String account = "/accounts/"
                + recorder.admin.all("/accounts?email=" + EMAIL).get(0).get("id");
        recorder.ask(recorder.admin, account + "/identities", account + "/export");
    }

    static void goOnWorking(Reopened data) {
        var visitor = new Visitor(data.node().anonymous().with("Cookie", data.kept("outsider's cookies")));
        assertThat(visitor.open("/account").expect(200).body()).contains(EMAIL);
        assertThat(visitor.submit("/logout").header("Refresh")).contains("/realm/logout?", "id_token_hint=");
    }
}
