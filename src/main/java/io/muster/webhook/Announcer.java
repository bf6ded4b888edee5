package io.muster.webhook;

import static java.util.Objects.requireNonNull;

import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.allocation.handover.HandOver;
import io.muster.allocation.handover.HandOverStore;
import io.muster.job.JobDetails;
import io.muster.job.JobEvent;
import io.muster.member.MembersChanged;
import io.muster.outbox.Outbox;
import io.muster.platform.Transactions;
import io.muster.platform.text.Texts;
import io.muster.settlement.Adjustments;
import io.muster.settlement.PayRuns;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpsChanged;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Queues a delivery for each event and each webhook that wants it, in the transaction of the change. */
@ApplicationScoped
class Announcer {

    static final List<String> TYPES = Stream.of(
                    Stream.of(JobEvent.Kind.values()).map(kind -> type("job", kind)),
                    Stream.of(SignUpStatus.values())
                            .filter(status -> status != SignUpStatus.WAITLISTED)
                            .map(status -> type("sign-up", status)),
                    Stream.of(
                                    SignUpsChanged.Change.CREATED,
                                    SignUpsChanged.Change.CORRECTED,
                                    SignUpsChanged.Change.UNDONE,
                                    SignUpsChanged.Change.APPROVED,
                                    SignUpsChanged.Change.FLAGGED,
                                    SignUpsChanged.Change.ALLOTTED)
                            .map(action -> "sign-up." + action),
                    Stream.of(MembersChanged.Action.values())
                            .flatMap(action -> typeOf(action).stream())
                            .distinct(),
                    Stream.of(HandOver.HandOverStatus.values()).map(Announcer::typeOf),
                    Stream.of(
                            "pay-run.created",
                            "pay-run.paid",
                            "pay-run.voided",
                            "adjustment.created",
                            "adjustment.withdrawn"))
            .flatMap(types -> types)
            .sorted()
            .toList();

    record Payload(String type, Instant timestamp, Map<String, Record> data) {
        long accountId() {
            return data.get("worker") instanceof Profile worker ? worker.id() : 0;
        }
    }

    record MemberKey(long organizationId, long accountId) {}

    @Inject
    WebhookStore store;

    @Inject
    Outbox outbox;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    void job(@Observes JobEvent.Changed event) {
        List<Webhook> webhooks = store.all();
        outbox.addAll(
                Webhooks.KIND,
                event.revisions().stream()
                        .flatMap(revision -> messages(
                                webhooks,
                                revision.after().organizationId(),
                                new Payload(
                                        type("job", event.kind()), clock.instant(), Map.of("job", revision.after()))))
                        .toList());
    }

    void signUps(@Observes SignUpsChanged event) {
        // One transaction may seat workers on many jobs.
        List<Webhook> webhooks = transactions.once(Announcer.class, store::all);
        List<SignUpsChanged.Change> wanted = event.changes().stream()
                .filter(change -> typesOf(change)
                        .anyMatch(type -> webhooks.stream()
                                .anyMatch(webhook ->
                                        webhook.wants(type, event.job().organizationId()))))
                .toList();
        if (wanted.isEmpty()) {
            return;
        }
        Map<Long, Profile> workers = accounts.profiles(
                wanted.stream().map(change -> change.after().workerId()).collect(Collectors.toSet()));
        queue(
                webhooks,
                event.job(),
                wanted.stream()
                        .flatMap(change -> typesOf(change)
                                .map(type -> new Payload(
                                        type,
                                        clock.instant(),
                                        Map.of(
                                                "signUp",
                                                change.after(),
                                                "job",
                                                event.job(),
                                                "worker",
                                                requireNonNull(workers.get(
                                                        change.after().workerId()))))))
                        .toList());
    }

    /** Only the ids, so that nothing of an invited or a former member gets out. The API has the rest. */
    void members(@Observes MembersChanged event) {
        typeOf(event.action()).ifPresent(type -> {
            List<Webhook> webhooks = transactions.once(Announcer.class, store::all);
            outbox.addAll(
                    Webhooks.KIND,
                    event.accountIds().stream()
                            .flatMap(id -> messages(
                                    webhooks,
                                    event.organizationId(),
                                    new Payload(
                                            type,
                                            clock.instant(),
                                            Map.of("member", new MemberKey(event.organizationId(), id)))))
                            .toList());
        });
    }

    void handOver(@Observes HandOverStore.Changed event) {
        announce(event.job().organizationId(), typeOf(event.handOver().status()), "handOver", event.handOver());
    }

    void payRun(@Observes PayRuns.Changed event) {
        String what = switch (event.run().status()) {
            case OPEN -> "created";
            case PAID -> "paid";
            case VOID -> "voided";
        };
        announce(event.run().organizationId(), "pay-run." + what, "payRun", event.run());
    }

    /** Only the ids, because its label is about a person. */
    void adjustment(@Observes Adjustments.Changed event) {
        record AdjustmentKey(long organizationId, long id) {}
        Adjustments.Adjustment adjustment = event.adjustment();
        announce(
                adjustment.organizationId(),
                adjustment.withdrawnBy() == null ? "adjustment.created" : "adjustment.withdrawn",
                "adjustment",
                new AdjustmentKey(adjustment.organizationId(), adjustment.id()));
    }

    private void announce(long organizationId, String type, String name, Record data) {
        outbox.addAll(
                Webhooks.KIND,
                messages(store.all(), organizationId, new Payload(type, clock.instant(), Map.of(name, data)))
                        .toList());
    }

    private static Optional<String> typeOf(MembersChanged.Action action) {
        return switch (action) {
            case JOINED, ADDED -> Optional.of("member.joined");
            case INVITED -> Optional.of("member.invited");
            case ROLE, EDITED, GRANTED, REVOKED -> Optional.of("member.updated");
            case LEFT, REMOVED -> Optional.of("member.left");
            case LINK_ISSUED, LINK_USED -> Optional.empty();
        };
    }

    private static String typeOf(HandOver.HandOverStatus status) {
        return status == HandOver.HandOverStatus.OPEN ? "hand-over.created" : type("hand-over", status);
    }

    private void queue(List<Webhook> webhooks, JobDetails job, List<Payload> payloads) {
        outbox.addAll(
                Webhooks.KIND,
                payloads.stream()
                        .flatMap(payload -> messages(webhooks, job.organizationId(), payload))
                        .toList());
    }

    private static Stream<Outbox.Message> messages(List<Webhook> webhooks, long organizationId, Payload payload) {
        return webhooks.stream()
                .filter(webhook -> webhook.wants(payload.type(), organizationId))
                .map(webhook -> String.valueOf(webhook.id()))
                .map(id -> new Outbox.Message(id, id, payload.type(), payload, payload.accountId()));
    }

    /** An undo or an allotment also enters a state, which a partner who follows only that state must hear of. */
    private static Stream<String> typesOf(SignUpsChanged.Change change) {
        String own = "sign-up." + change.action();
        return change.cause() == SignUpsChanged.Cause.UNDO || change.cause() == SignUpsChanged.Cause.ALLOTMENT
                ? Stream.of(own, type("sign-up", change.after().status())).filter(TYPES::contains)
                : Stream.of(own);
    }

    private static String type(String subject, Enum<?> what) {
        return subject + "." + Texts.slug(what);
    }
}
