package io.muster.people.client;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.platform.Caller;
import io.muster.platform.Right;

/** Somebody whom an organization sends people to, and bills. */
public record Client(
        long id, long organizationId, @JsonUnwrapped ClientDraft draft) {
    public String name() {
        return draft.name();
    }

    public boolean needsSignOff() {
        return Boolean.TRUE.equals(draft.needsSignOff());
    }

    Client seenBy(Caller caller) {
        return caller.may(Right.MONEY, organizationId) ? this : new Client(id, organizationId, draft.withoutMoney());
    }
}
