package io.muster.testing;

import org.junit.jupiter.api.BeforeEach;

/** A test that uses the deployed WAR as a client does. Each has an organization of its own. */
@SharedNodes
public abstract class OverHttp {
    protected Client admin;
    protected Client anonymous;
    protected Employer employer;
    protected Client coordinator;

    /** For a test that has changed sign-ups or jobs in many ways. */
    protected void assertKeptFiguresAreRight() {
        if (MySql.find().isPresent()) {
            Cluster.database().assertKeptFiguresAreRight(employer.id());
        }
    }

    @BeforeEach
    protected void meetTheEmployer() {
        admin = Cluster.first().admin();
        anonymous = Cluster.first().anonymous();
        employer = Employer.on(Cluster.first());
        coordinator = employer.coordinator();
    }
}
