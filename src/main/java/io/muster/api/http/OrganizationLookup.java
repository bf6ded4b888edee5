package io.muster.api.http;

import io.muster.platform.Caller;
import jakarta.enterprise.context.ApplicationScoped;

/** A bean that says whose record the {@code {id}} in a path is, for {@link ForOrganizationTokens}. */
public interface OrganizationLookup {
    /** Refuses if the record is absent, or hidden from the caller. */
    long organizationOf(Caller caller, long id);

    /** The id is the organization's own. */
    @ApplicationScoped
    class Itself implements OrganizationLookup {
        @Override
        public long organizationOf(Caller caller, long id) {
            return id;
        }
    }

    /** The path names no record, and every organization's token may reach the route. */
    interface None extends OrganizationLookup {}
}
