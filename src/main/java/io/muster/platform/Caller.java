package io.muster.platform;

import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking, and with what rights. Services take one and decide for themselves.
 *
 * @param scope the one thing that a scoped token may do
 * @param precondition on the job, member or rules that they change
 * @param dryRun they want to see what a {@link Transactions#change} would do, and no more
 */
public record Caller(
        long accountId,
        long tokenId,
        boolean administrator,
        Set<Post> posts,
        @Nullable String scope,
        Limits limits,
        @Nullable IdempotencyKey idempotencyKey,
        Precondition precondition,
        boolean dryRun) {

    /** Muster itself, which has no account. */
    public static final Caller MUSTER = new Caller(0, 0, true, Set.of(), null);

    public Caller(long accountId, long tokenId, boolean administrator, Set<Post> posts, @Nullable String scope) {
        this(accountId, tokenId, administrator, posts, scope, Limits.NONE, null, Precondition.NONE, false);
    }

    /** The organization that a scope of the form {@code organization:ID} names. */
    public static Optional<Long> organizationIn(@Nullable String scope) {
        return Optional.ofNullable(scope)
                .filter(text -> text.matches("organization:[1-9]\\d{0,17}"))
                .map(text -> Long.valueOf(text.substring(text.indexOf(':') + 1)));
    }

    /** For work on behalf of an account that no request stands behind. */
    public static Caller of(long accountId, Post... posts) {
        return new Caller(accountId, 0, false, Set.of(posts), null);
    }

    public Caller within(Limits bounds) {
        return new Caller(
                accountId, tokenId, administrator, posts, scope, bounds, idempotencyKey, precondition, dryRun);
    }

    public Caller with(IdempotencyKey key) {
        return new Caller(accountId, tokenId, administrator, posts, scope, limits, key, precondition, dryRun);
    }

    public Caller provided(Precondition condition) {
        return new Caller(accountId, tokenId, administrator, posts, scope, limits, idempotencyKey, condition, dryRun);
    }

    public Caller onADryRun(@Nullable Boolean wanted) {
        return new Caller(
                accountId,
                tokenId,
                administrator,
                posts,
                scope,
                limits,
                idempotencyKey,
                precondition,
                Boolean.TRUE.equals(wanted));
    }

    /** With only the rights of its roles, and none from what the account is a member of or has signed up for. */
    public Caller withoutAccount() {
        return new Caller(0, tokenId, administrator, posts, scope, limits, idempotencyKey, precondition, dryRun);
    }

    /** Whether this is a login, or a token that can do all that a login can. */
    public boolean isWhole() {
        return scope == null && !limits.narrow();
    }

    /** False for their scoped token, which must learn nothing of their work for others. */
    public boolean isInPerson(long workerId) {
        return workerId == accountId && scope == null;
    }

    public boolean may(Right right, Unit unit) {
        return hasEverywhere(right) || unitsWith(right).anyMatch(own -> own.includes(unit));
    }

    /** In all of the organization. */
    public boolean may(Right right, long organizationId) {
        return may(right, Unit.whole(organizationId));
    }

    /** In the organization, or in one of its teams. */
    public boolean mayInPartOf(Right right, long organizationId) {
        return hasEverywhere(right) || organizationsWith(right).contains(organizationId);
    }

    /** In any organization or team. */
    public boolean maySomewhere(Right right) {
        return hasEverywhere(right) || unitsWith(right).findAny().isPresent();
    }

    /** Where a role gives them the right, if only in a team. An administrator has it in the others too. */
    public SortedSet<Long> organizationsWith(Right right) {
        return unitsWith(right).map(Unit::organizationId).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Whether they have any role there. */
    public boolean isStaffOf(long organizationId) {
        return administrator || posts.stream().anyMatch(post -> post.unit().organizationId() == organizationId);
    }

    public void require(Right right, Unit unit) {
        if (!may(right, unit)) {
            throw without(right);
        }
    }

    /** In all of the organization. */
    public void require(Right right, long organizationId) {
        require(right, Unit.whole(organizationId));
    }

    /** Refuses unless they have the right in at least one of its teams. */
    public Remit remit(Right right, long organizationId) {
        if (may(right, organizationId)) {
            return new Remit(organizationId, null);
        }
        Set<Long> teamIds = unitsWith(right)
                .filter(unit -> unit.organizationId() == organizationId)
                .flatMap(unit -> Stream.ofNullable(unit.teamId()))
                .collect(Collectors.toUnmodifiableSet());
        if (teamIds.isEmpty()) {
            throw without(right);
        }
        return new Remit(organizationId, teamIds);
    }

    public void requireAdministrator() {
        if (!administrator || limits.narrow()) {
            throw Refusal.of(RefusalCode.ONLY_ADMINISTRATOR);
        }
    }

    /** For a step that hands out a right which would outlast the token. */
    public void requireUnscoped() {
        if (scope != null) {
            throw Refusal.of(RefusalCode.SCOPED_TOKEN_GIVES_NO_RIGHTS, scope);
        } else if (limits.narrow()) {
            throw Refusal.of(RefusalCode.NARROW_TOKEN);
        }
    }

    public void requireSelfOrAdministrator(long otherAccountId) {
        if (otherAccountId != accountId && !administrator) {
            throw Refusal.of(RefusalCode.ONLY_OWNER);
        }
    }

    public void requireAdministratorOrScope(String needed) {
        if ((!administrator || limits.narrow()) && !needed.equals(scope)) {
            throw Refusal.of(RefusalCode.ONLY_ADMINISTRATOR_OR_SCOPE, needed);
        }
    }

    public static Refusal lacking(Right right) {
        return Refusal.of(RefusalCode.RIGHT_MISSING, StaffRole.having(right));
    }

    private Refusal without(Right right) {
        if (limits.awaitsSecondFactor()) {
            return Refusal.of(RefusalCode.SECOND_FACTOR_REQUIRED);
        }
        return limits.allow(right) ? lacking(right) : Refusal.of(RefusalCode.TOKEN_LACKS_RIGHT, TokenRight.PAY.slug());
    }

    private boolean hasEverywhere(Right right) {
        return administrator && limits.allow(right);
    }

    private Stream<Unit> unitsWith(Right right) {
        return posts.stream()
                .filter(post -> post.role().has(right) && limits.allow(right))
                .map(Post::unit);
    }
}
