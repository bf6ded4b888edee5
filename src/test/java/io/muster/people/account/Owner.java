package io.muster.people.account;

import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.util.HashMap;
import java.util.Map;

/** An account with a password. */
public record Owner(String email, long id) {
    public static final String PASSWORD = "correct horse";

    public static Owner on(Node node, String... more) {
        var account = new HashMap<>(Map.of("email", Employer.newAddress(), "name", "Ann", "password", PASSWORD));
        for (int i = 0; i < more.length; i += 2) {
            account.put(more[i], more[i + 1]);
        }
        Reply created = node.admin().post("/accounts", account).expect(201);
        return new Owner(created.text("email"), created.id());
    }

    public Visitor visitor(Node node) {
        return Visitor.loggedIn(node, email, PASSWORD);
    }

    /** Asks for a reset from an address of its own. */
    public Reply forget(Node node) {
        return node.anonymous()
                .fromElsewhere()
                .post("/password-resets", Map.of("email", email))
                .expect(202);
    }
}
