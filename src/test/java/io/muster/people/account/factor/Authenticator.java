package io.muster.people.account.factor;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Somebody who has added an authenticator app, with the login that did it. */
public record Authenticator(Owner owner, Client login, String secret, List<String> recoveryCodes) {
    public static Authenticator of(Node node, Owner owner) {
        Client login = node.anonymous().logIn(owner.email(), Owner.PASSWORD);
        Reply begun = login.post("/me/one-time-passwords").expect(201);
        return new Authenticator(
                owner,
                login,
                begun.text("secret"),
                confirm(login, begun)
                        .expect(201)
                        .json()
                        .get("recoveryCodes")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList());
    }

    public static Reply confirm(Client login, Reply begun) {
        return login.post(
                "/me/one-time-passwords/confirm",
                Map.of(
                        "enrolment",
                        begun.text("enrolment"),
                        "code",
                        OneTimePasswords.codeAt(begun.text("secret"), Instant.now())));
    }

    /** That of the next half minute, because the present one went into the enrolment. */
    public String nextCode() {
        return OneTimePasswords.codeAt(secret, Instant.now().plusSeconds(30));
    }

    public String token() {
        return login.headers().get("Authorization").replace("Bearer ", "");
    }

    public Reply logIn(Client from, String code) {
        return from.post("/tokens", Map.of("email", owner.email(), "password", Owner.PASSWORD, "code", code));
    }
}
