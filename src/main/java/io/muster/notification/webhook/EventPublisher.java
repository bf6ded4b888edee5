package io.muster.notification.webhook;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import io.muster.delivery.outbox.Outbox;
import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.PayRuns;
import io.muster.notification.feed.Change;
import io.muster.notification.feed.FeedStore;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.member.MembersChanged;
import io.muster.platform.Transactions;
import io.muster.platform.text.Texts;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverStore;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts each event into the feed, and queues a delivery for each webhook that wants it, in the transaction of the change. */
@ApplicationScoped
class EventPublisher {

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
                                    SignUpsChanged.Change.ALLOTTED,
                                    SignUpsChanged.Change.ASKED,
                                    SignUpsChanged.Change.CONFIRMED,
                                    SignUpsChanged.Change.UNCONFIRMED,
                                    SignUpsChanged.Change.RELEASED)
                            .map(action -> "sign-up." + action),
                    Stream.of(MembersChanged.Action.values())
                            .flatMap(action -> typeOf(action).stream())
                            .distinct(),
                    Stream.of(HandOverDetails.HandOverStatus.values()).map(EventPublisher::typeOf),
                    Stream.of(
                            "pay-run.created",
                            "pay-run.paid",
                            "pay-run.corrected",
                            "pay-run.voided",
                            "adjustment.created",
                            "adjustment.withdrawn"))
            .flatMap(types -> types)
            .sorted()
            .toList();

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

    @Inject
    FeedStore feed;

    void job(@Observes @Priority(JobEvent.Changed.TELL) JobEvent.Changed event) {
        publish(event.revisions().stream()
                .map(revision ->
                        change(type("job", event.kind()), revision.after().organizationId(), revision.after()))
                .toList());
    }

    void signUps(@Observes SignUpWriter.AllChanged step) {
        List<Change> changes = step.ofEachJob().stream()
                .flatMap(event -> event.changes().stream()
                        .flatMap(made -> typesOf(made)
                                .map(type -> change(type, event.job().organizationId(), made.after()))))
                .toList();
        List<Change> joined = step.newMembers().entrySet().stream()
                .flatMap(of -> of.getValue().stream()
                        .map(id -> change("member.joined", of.getKey(), new Change.MemberKey(of.getKey(), id))))
                .toList();
        feed.add(Stream.concat(joined.stream(), changes.stream()).toList());
        if (!joined.isEmpty()) {
            deliver(joined);
        }
        List<Webhook> webhooks = webhooks();
        List<Change> wanted = changes.stream()
                .filter(change ->
                        webhooks.stream().anyMatch(webhook -> webhook.wants(change.type(), change.organizationId())))
                .toList();
        if (!wanted.isEmpty()) {
            List<SignUpDetails> signUps = wanted.stream()
                    .map(change -> requireNonNull(change.data().signUp()))
                    .toList();
            Map<Long, JobDetails> jobs = step.ofEachJob().stream()
                    .map(SignUpsChanged::job)
                    .collect(Collectors.toMap(JobDetails::id, job -> job, (one, same) -> one));
            Map<Long, Profile> workers = accounts.profiles(
                    signUps.stream().map(SignUpDetails::workerId).collect(Collectors.toSet()));
            deliver(Streams.zip(
                            wanted.stream(),
                            signUps.stream(),
                            (change, signUp) -> change.with(Change.ChangeData.of(
                                    signUp,
                                    requireNonNull(jobs.get(signUp.jobId())),
                                    requireNonNull(workers.get(signUp.workerId())))))
                    .toList());
        }
    }

    void members(@Observes MembersChanged event) {
        typeOf(event.action())
                .ifPresent(type -> publish(event.accountIds().stream()
                        .map(id ->
                                change(type, event.organizationId(), new Change.MemberKey(event.organizationId(), id)))
                        .toList()));
    }

    void handOver(@Observes HandOverStore.Changed event) {
        publish(List.of(change(typeOf(event.handOver().status()), event.job().organizationId(), event.handOver())));
    }

    void payRun(@Observes PayRuns.Changed event) {
        String what = switch (event.run().status()) {
            case OPEN -> "created";
            case PAID -> "paid";
            case VOID -> "voided";
        };
        publish(List.of(change("pay-run." + what, event.run().organizationId(), event.run())));
    }

    void notPaid(@Observes PayRuns.NotPaid event) {
        if (event.afterwards()) {
            publish(List.of(change("pay-run.corrected", event.run().organizationId(), event.run())));
        }
    }

    void adjustment(@Observes Adjustments.Changed event) {
        Adjustments.AdjustmentDetails adjustment = event.adjustment();
        publish(List.of(change(
                adjustment.withdrawnBy() == null ? "adjustment.created" : "adjustment.withdrawn",
                adjustment.organizationId(),
                new Change.AdjustmentKey(adjustment.organizationId(), adjustment.id()))));
    }

    private Change change(String type, long organizationId, Record about) {
        return new Change(
                UUID.randomUUID().toString(), type, clock.instant(), organizationId, Change.ChangeData.of(about));
    }

    private void publish(List<Change> changes) {
        feed.add(changes);
        deliver(changes);
    }

    private void deliver(List<Change> changes) {
        List<Webhook> webhooks = webhooks();
        outbox.addAll(
                Webhooks.KIND,
                changes.stream()
                        .flatMap(change -> webhooks.stream()
                                .filter(webhook -> webhook.wants(change.type(), change.organizationId()))
                                .map(webhook -> String.valueOf(webhook.id()))
                                .map(id -> new Outbox.Message(
                                        change.id(),
                                        id,
                                        id,
                                        change.type(),
                                        change,
                                        change.data().worker() == null
                                                ? 0
                                                : change.data().worker().id())))
                        .toList());
    }

    private List<Webhook> webhooks() {
        return transactions.once(EventPublisher.class, store::all);
    }

    private static Optional<String> typeOf(MembersChanged.Action action) {
        return switch (action) {
            case JOINED, ADDED -> Optional.of("member.joined");
            case INVITED -> Optional.of("member.invited");
            case ACCEPTED,
                    ROLE,
                    EDITED,
                    GRANTED,
                    REVOKED,
                    TEAM,
                    LET_IN,
                    MERGED,
                    CREDITED,
                    ARRIVED,
                    HANDED_OUT,
                    TAKEN_BACK -> Optional.of("member.updated");
            case LEFT, REMOVED, DECLINED -> Optional.of("member.left");
            case LINK_ISSUED, LINK_USED, WELCOMED -> Optional.empty();
        };
    }

    private static String typeOf(HandOverDetails.HandOverStatus status) {
        return status == HandOverDetails.HandOverStatus.OPEN ? "hand-over.created" : type("hand-over", status);
    }

    /** An undo, an allotment or a release also enters a state, which a partner who follows only that state must hear of. */
    private static Stream<String> typesOf(SignUpsChanged.Change change) {
        String own = "sign-up." + change.action();
        return change.cause() == SignUpsChanged.Cause.UNDO
                        || change.cause() == SignUpsChanged.Cause.ALLOTMENT
                        || change.cause() == SignUpsChanged.Cause.SILENCE
                ? Stream.of(own, type("sign-up", change.after().status())).filter(TYPES::contains)
                : Stream.of(own);
    }

    private static String type(String subject, Enum<?> what) {
        return subject + "." + Texts.slug(what);
    }
}
