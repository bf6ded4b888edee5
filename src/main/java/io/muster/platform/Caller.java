package io.muster.platform;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking, and with what rights. Services take one and decide for themselves.
 *
 * @param organizations those that the account coordinates
 * @param doors those at whose doors it may check workers in and out
 * @param scope the one thing that a scoped token may do
 * @param precondition on the job, member or rules that they change
 * @param dryRun they want to see what a {@link Transactions#change} would do, and no more
 */
public record Caller(
        long accountId,
        long tokenId,
        boolean administrator,
        Set<Long> organizations,
        Set<Long> doors,
        @Nullable String scope,
        @Nullable IdempotencyKey idempotencyKey,
        Precondition precondition,
        boolean dryRun) {
    /** Muster itself, which has no account. */
    public static final Caller MUSTER = new Caller(0, 0, true, Set.of(), null, null);

    public Caller(
            long accountId,
            long tokenId,
            boolean administrator,
            Set<Long> organizations,
            @Nullable String scope,
            @Nullable IdempotencyKey idempotencyKey) {
        this(
                accountId,
                tokenId,
                administrator,
                organizations,
                Set.of(),
                scope,
                idempotencyKey,
                Precondition.NONE,
                false);
    }

    /** The organization that a scope of the form {@code organization:ID} names. */
    public static Optional<Long> organizationIn(@Nullable String scope) {
        return Optional.ofNullable(scope)
                .filter(text -> text.matches("organization:[1-9]\\d{0,17}"))
                .map(text -> Long.valueOf(text.substring(text.indexOf(':') + 1)));
    }

    /** For work on behalf of an account that no request stands behind. */
    public static Caller of(long accountId, Set<Long> organizations) {
        return new Caller(accountId, 0, false, organizations, null, null);
    }

    public Caller with(IdempotencyKey key) {
        return new Caller(accountId, tokenId, administrator, organizations, doors, scope, key, precondition, dryRun);
    }

    public Caller provided(Precondition condition) {
        return new Caller(
                accountId, tokenId, administrator, organizations, doors, scope, idempotencyKey, condition, dryRun);
    }

    public Caller onADryRun(@Nullable Boolean wanted) {
        return new Caller(
                accountId,
                tokenId,
                administrator,
                organizations,
                doors,
                scope,
                idempotencyKey,
                precondition,
                Boolean.TRUE.equals(wanted));
    }

    /** With only the rights of its roles, and none from what the account is a member of or has signed up for. */
    public Caller withoutAccount() {
        return new Caller(0, tokenId, administrator, organizations, doors, scope, idempotencyKey, precondition, dryRun);
    }

    /** False for their scoped token, which must learn nothing of their work for others. */
    public boolean isInPerson(long workerId) {
        return workerId == accountId && scope == null;
    }

    /** Whether they coordinate anything. */
    public boolean manages() {
        return administrator || !organizations.isEmpty();
    }

    public boolean coordinates(long organizationId) {
        return administrator || organizations.contains(organizationId);
    }

    public void requireAdministrator() {
        if (!administrator) {
            throw Refusal.of(RefusalCode.ONLY_ADMINISTRATOR);
        }
    }

    public void requireCoordinatorOf(long organizationId) {
        if (!coordinates(organizationId)) {
            throw Refusal.of(RefusalCode.ONLY_COORDINATOR);
        }
    }

    public boolean keepsDoorOf(long organizationId) {
        return coordinates(organizationId) || doors.contains(organizationId);
    }

    public void requireDoorOf(long organizationId) {
        if (!keepsDoorOf(organizationId)) {
            throw Refusal.of(RefusalCode.ONLY_DOOR_STAFF);
        }
    }

    /** For a step that hands out a right which would outlast the token. */
    public void requireUnscoped() {
        if (scope != null) {
            throw Refusal.of(RefusalCode.SCOPED_TOKEN_GIVES_NO_RIGHTS, scope);
        }
    }

    public void requireSelfOrAdministrator(long otherAccountId) {
        if (otherAccountId != accountId && !administrator) {
            throw Refusal.of(RefusalCode.ONLY_OWNER);
        }
    }

    public void requireAdministratorOrScope(String needed) {
        if (!administrator && !needed.equals(scope)) {
            throw Refusal.of(RefusalCode.ONLY_ADMINISTRATOR_OR_SCOPE, needed);
        }
    }
}
