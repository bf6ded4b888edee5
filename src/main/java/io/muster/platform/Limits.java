package io.muster.platform;

import com.google.common.collect.Sets;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Why a caller may do less than their account's roles allow.
 *
 * @param awaitsSecondFactor an organization has set their roles aside until they have one
 */
public record Limits(Set<TokenRight> rights, boolean awaitsSecondFactor) {
    public static final Limits NONE = new Limits(TokenRight.USUAL, false);

    /** Such a token reaches only the routes that name one of its rights. */
    public boolean narrow() {
        return !rights.containsAll(TokenRight.USUAL);
    }

    /** Amounts also stand in the answers of routes that are not about money. */
    boolean allow(Right right) {
        return switch (right) {
            case MONEY -> hasAny(TokenRight.READ, TokenRight.PAY, TokenRight.PAYOUT);
            case WAGES, PAY_TERMS -> hasAny(TokenRight.READ, TokenRight.PAY, TokenRight.PLAN);
            default -> true;
        };
    }

    public boolean hasAny(TokenRight... wanted) {
        return Stream.of(wanted).anyMatch(rights::contains);
    }

    /** For a request that changes something, which {@code read} is no help with. */
    public Limits toWrite() {
        return new Limits(Set.copyOf(Sets.difference(rights, Set.of(TokenRight.READ))), awaitsSecondFactor);
    }
}
