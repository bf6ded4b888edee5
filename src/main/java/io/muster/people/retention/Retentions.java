package io.muster.people.retention;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.member.Members;
import io.muster.people.organization.OrganizationKind;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.Entities;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sets an organization's periods, and closes it. Each step has a preview, tells those whom it concerns, and can be taken back for 30 days. */
@ApplicationScoped
public class Retentions {
    private static final int NAMED = 200;

    /**
     * Without one, that is kept for good.
     *
     * @param memberMonths after so long without a shift, a member is forgotten
     * @param payMonths after so long, pay runs lose bank details, and the names of those who were forgotten or erased
     */
    public record Periods(
            @Min(1) @Max(1200) @Nullable Integer memberMonths,
            @Min(1) @Max(1200) @Nullable Integer payMonths) {}

    /** Without {@code forGood}, an event asks who wants to stay, and any other organization ends. */
    public record Closing(@Nullable Boolean forGood) {}

    /** Somebody who is to be forgotten. */
    public record Leaver(long accountId, String name, boolean payDue) {}

    /**
     * What is set, and what follows from it in the next 30 days.
     *
     * @param payFrom when {@code payMonths} begins to count
     * @param closesAt null unless it is closing
     * @param members the first 200 of {@code toForget}
     * @param payeeNames how many names leave the pay records
     */
    public record Outlook(
            @Nullable Integer memberMonths,
            @Nullable Integer payMonths,
            @Nullable Instant payFrom,
            @Nullable Instant closesAt,
            boolean forGood,
            int toForget,
            List<Leaver> members,
            int payeeNames) {}

    @Inject
    Workloads workloads;

    @Inject
    IdleMembers idle;

    @Inject
    Farewells farewells;

    @Inject
    Members members;

    @Inject
    Organizations organizations;

    @Inject
    AccessLog log;

    @Inject
    Entities entities;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    @Inject
    Event<RetentionEvent> events;

    public Outlook of(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        organizations.get(organizationId);
        return outlook(
                organizationId,
                entities.find(Retention.class, organizationId)
                        .orElseGet(() -> new Retention(organizationId, clock.instant())));
    }

    /** When it closes for good, if it does. For all of its staff. */
    public Optional<Instant> endOf(Caller caller, long organizationId) {
        caller.remit(Right.READ, organizationId);
        return entities.find(Retention.class, organizationId)
                .filter(Retention::forGood)
                .map(Retention::closesAt);
    }

    public Outlook put(Caller caller, long organizationId, Periods periods) {
        requireMayChange(caller, organizationId);
        inputs.check(periods);
        return change(caller, () -> {
            Retention retention = lock(organizationId);
            if (!periods.equals(retention.periods())) {
                Instant now = clock.instant();
                if (retention.adopt(periods, now)) {
                    events.fire(new RetentionEvent.PayShortened(
                            organizationId, requireNonNull(periods.payMonths()), requireNonNull(retention.payFrom())));
                }
                Set<Long> idleNow = Set.copyOf(retention
                        .idleSince(now)
                        .map(since -> idle.since(organizationId, since))
                        .orElse(List.of()));
                farewells.withdraw(
                        organizationId,
                        farewell -> farewell.reason() == RetentionEvent.Reason.IDLE
                                && !idleNow.contains(farewell.accountId()));
                tellTheIdle(organizationId, retention);
                log.add(
                        caller,
                        organizationId,
                        AccessAction.RETENTION_CHANGED,
                        null,
                        "memberMonths=" + periods.memberMonths() + " payMonths=" + periods.payMonths());
            }
            return outlook(organizationId, retention);
        });
    }

    /** Safe to repeat. */
    public Outlook close(Caller caller, long organizationId, Closing input) {
        requireMayChange(caller, organizationId);
        boolean forGood = requireNonNullElse(
                input.forGood(), organizations.get(organizationId).kind() != OrganizationKind.EVENT);
        return change(caller, () -> {
            Retention retention = lock(organizationId);
            if (retention.close(forGood, clock.instant())) {
                obstacleTo(organizationId, forGood).ifPresent(code -> {
                    throw Refusal.of(code);
                });
                farewells.announce(
                        organizationId,
                        forGood ? RetentionEvent.Reason.CLOSING : RetentionEvent.Reason.EVENT_OVER,
                        idle.all(organizationId));
                log.add(caller, organizationId, AccessAction.CLOSING, null, "forGood=" + forGood);
            }
            return outlook(organizationId, retention);
        });
    }

    /** Safe to repeat. */
    public void stayOpen(Caller caller, long organizationId) {
        requireMayChange(caller, organizationId);
        transactions.run(() -> {
            if (lock(organizationId).stayOpen()) {
                farewells.withdraw(organizationId, farewell -> farewell.reason() != RetentionEvent.Reason.IDLE);
                log.add(caller, organizationId, AccessAction.CLOSING_WITHDRAWN, null, "");
            }
        });
    }

    /** Nobody may lose a place or their pay by it. */
    Optional<RefusalCode> obstacleTo(long organizationId, boolean forGood) {
        if (idle.hasShiftsToCome(organizationId)) {
            return Optional.of(RefusalCode.SHIFTS_TO_COME);
        }
        return Optional.of(RefusalCode.PAY_STILL_DUE)
                .filter(code -> forGood && !idle.owedAmong(organizationId, null).isEmpty());
    }

    /** With the retention locked. */
    void tellTheIdle(long organizationId, Retention retention) {
        retention.idleSince(clock.instant()).ifPresent(since -> {
            var fresh = new TreeSet<>(idle.since(organizationId, since));
            farewells.pending(organizationId).forEach(told -> fresh.remove(told.accountId()));
            if (!fresh.isEmpty()) {
                farewells.announce(organizationId, RetentionEvent.Reason.IDLE, List.copyOf(fresh));
            }
        });
    }

    /** Not the organization's own row, which every new job and sign-up would wait for. */
    Retention lock(long organizationId) {
        return entities.lock(Retention.class, organizationId).orElseGet(() -> {
            organizations.lock(organizationId);
            return entities.lock(Retention.class, organizationId)
                    .orElseGet(() -> entities.add(new Retention(organizationId, clock.instant())));
        });
    }

    /** It may write to every member. */
    private Outlook change(Caller caller, Supplier<Outlook> work) {
        return workloads.run(Workload.MESSAGES, () -> transactions.change(caller, work));
    }

    private Outlook outlook(long organizationId, Retention retention) {
        List<Long> all = farewells.pending(organizationId).stream()
                .map(Farewells.Farewell::accountId)
                .toList();
        List<Long> first = all.subList(0, Math.min(NAMED, all.size()));
        Map<Long, String> names = first.isEmpty() ? Map.of() : members.namesOf(organizationId, first);
        Set<Long> owed = idle.owedAmong(organizationId, first);
        var payeeNames = new AtomicInteger();
        retention
                .payExpiredAt(clock.instant().plus(Retention.NOTICE))
                .ifPresent(
                        before -> events.fire(new RetentionEvent.PayExpired(organizationId, before, true, payeeNames)));
        return new Outlook(
                retention.periods().memberMonths(),
                retention.periods().payMonths(),
                retention.payFrom(),
                retention.closesAt(),
                retention.forGood(),
                all.size(),
                first.stream()
                        .map(id -> new Leaver(id, names.getOrDefault(id, ""), owed.contains(id)))
                        .toList(),
                payeeNames.get());
    }

    private static void requireMayChange(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
    }
}
