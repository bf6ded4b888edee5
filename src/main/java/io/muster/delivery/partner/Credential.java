package io.muster.delivery.partner;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A credential's row, decrypted.
 *
 * @param freshUntil until when the token is served without a question
 * @param expiresAt when the token stops working, if that is known
 * @param readAt the database's time, by which all the others are judged
 */
record Credential(
        String name,
        String revision,
        PartnerLogin login,
        Tokens tokens,
        @Nullable Instant freshUntil,
        @Nullable Instant expiresAt,
        @Nullable Instant refreshedAt,
        int failures,
        @Nullable Instant retryAt,
        @Nullable String lastError,
        Instant readAt) {

    /**
     * What the partner gave last.
     *
     * @param renewBy when nine tenths of the access token's stated life are over
     */
    record Tokens(
            @Nullable String access,
            @Nullable String refresh,
            @Nullable Instant renewBy) {
        Tokens withoutAccess() {
            return new Tokens(null, refresh, null);
        }

        @Override
        public String toString() {
            return "tokens";
        }
    }

    boolean fresh() {
        return tokens.access() != null && isAhead(freshUntil);
    }

    /** Past its age, but the partner said that it lasts longer. */
    boolean unexpired() {
        return tokens.access() != null && isAhead(expiresAt);
    }

    /** A check would pass now, and the token would die in the hands of whoever was given it. */
    boolean nearItsEnd() {
        return tokens.renewBy() != null && !isAhead(tokens.renewBy());
    }

    boolean backingOff() {
        return isAhead(retryAt);
    }

    private boolean isAhead(@Nullable Instant time) {
        return time != null && time.isAfter(readAt);
    }
}
