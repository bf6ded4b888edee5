package io.muster.people.account.password;

import io.muster.platform.concurrent.Workloads;

/** Hashes a password without a server, for a database that a test fills itself. */
public final class Hashes {
    private Hashes() {}

    @SuppressWarnings("UnnecessaryAssignment") // outside a container
    public static String of(String password) {
        var passwords = new Passwords();
        passwords.workloads = new Workloads();
        return passwords.hash(password);
    }
}
