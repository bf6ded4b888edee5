package io.muster.people.account;

import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.TokenRight;
import io.muster.platform.db.Entities;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;

/** What is dearest needs more than a login that may have been left open. */
@ApplicationScoped
public class FreshLogins {
    /** For so long after a password or a second factor was shown, a login may do what is dearest. */
    public static final Duration FRESH = Duration.ofMinutes(10);

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    Clock clock;

    /** An API token never is. */
    public void require(Caller caller) {
        if (!isFresh(caller)) {
            throw Refusal.of(RefusalCode.FRESH_LOGIN_NEEDED);
        }
    }

    /** For changing where money goes, or what guards that: a fresh login, or a token that was made for it. */
    public boolean isTrustedWithPayouts(Caller caller) {
        return caller.tokenId() == 0 || caller.limits().hasAny(TokenRight.PAYOUT) || isFresh(caller);
    }

    public void requireTrustedWithPayouts(Caller caller) {
        if (!isTrustedWithPayouts(caller)) {
            throw entities.find(AccessToken.class, caller.tokenId())
                            .filter(token -> token.kind() == AccessToken.Kind.API)
                            .isPresent()
                    ? Refusal.of(RefusalCode.TOKEN_LACKS_RIGHT, TokenRight.PAYOUT.slug())
                    : Refusal.of(RefusalCode.FRESH_LOGIN_NEEDED);
        }
    }

    /** For a step that could lead a member's pay elsewhere, if the organization pays anybody. */
    public void requireTrustedWithPayouts(Caller caller, long organizationId) {
        if (organizations.get(organizationId).features().contains(Feature.PAY)) {
            requireTrustedWithPayouts(caller);
        }
    }

    private boolean isFresh(Caller caller) {
        return entities.find(AccessToken.class, caller.tokenId())
                .filter(token -> token.isFreshAt(clock.instant()))
                .isPresent();
    }
}
