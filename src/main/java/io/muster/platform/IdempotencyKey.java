package io.muster.platform;

/**
 * One caller's {@code Idempotency-Key} on one request.
 *
 * @param fingerprint identifies the route and the body
 * @param successStatus what the route answers when the change is made
 */
public record IdempotencyKey(long accountId, String value, String fingerprint, int successStatus) {
    /** The same for every request that the caller sends with this key. */
    public String name() {
        return accountId + ":" + value;
    }

    public Refusal inFlight() {
        return Refusal.of(RefusalCode.REQUEST_IN_FLIGHT);
    }
}
