package io.muster.testing;

import org.junit.jupiter.api.BeforeEach;

/** A test that uses the deployed WAR as a client does. Each has an organization of its own. */
@SharedNodes
public abstract class OverHttp {
    protected Client admin;
    protected Client anonymous;
    protected Employer employer;
    protected Client coordinator;

    @BeforeEach
    protected void meetTheEmployer() {
        admin = Cluster.first().admin();
        anonymous = Cluster.first().anonymous();
        employer = Employer.on(Cluster.first());
        coordinator = employer.coordinator();
    }
}
