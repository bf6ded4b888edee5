package io.muster.promises;

import static java.util.Objects.requireNonNull;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import java.util.Map;

/** A node of this build on a release's data, and what the {@link Recorder} kept. */
record Reopened(Node node, Map<String, String> secrets) {
    String kept(String name) {
        return requireNonNull(secrets.get(name), name);
    }

    long id(String name) {
        return Long.parseLong(kept(name));
    }

    Client as(String name) {
        Client client = node.anonymous().as(0, kept(name));
        return client.as(client.get("/me").expect(200).id(), kept(name));
    }

    Employer employer(String name) {
        long id = Long.parseLong(kept(name + " organization").replace("/organizations/", ""));
        return new Employer(node.admin(), id, as(name + " coordinator"));
    }
}
