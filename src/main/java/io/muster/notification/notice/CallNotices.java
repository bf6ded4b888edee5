package io.muster.notification.notice;

import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.people.organization.Organizations;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.planning.UrgentCalls;
import io.muster.staffing.signup.CallStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What those are told whom an urgent call goes to. */
@ApplicationScoped
class CallNotices {
    private static final Pattern ABOUT = Pattern.compile("call:(\\d+):(\\d+)");

    @Inject
    Notifier notifier;

    @Inject
    CallStore calls;

    @Inject
    Organizations organizations;

    void call(@Observes UrgentCalls.Calling event) {
        send(
                NoticeKind.CALL,
                event.job(),
                event.accountIds(),
                "call:" + event.job().id() + ":" + event.callId(),
                event.text());
    }

    void over(@Observes UrgentCalls.Ended event) {
        send(NoticeKind.CALL_OVER, event.job(), event.accountIds(), "", "");
    }

    void requireCurrent(@Observes MessagePrecondition topic) {
        Matcher ids = ABOUT.matcher(topic.about());
        if (ids.matches()) {
            long jobId = Long.parseLong(ids.group(1));
            if (!calls.running(jobId).equals(Optional.of(Long.valueOf(ids.group(2)))) || calls.wanted(jobId) == 0) {
                throw topic.superfluous();
            }
        }
    }

    private void send(NoticeKind kind, JobDetails job, List<Long> accountIds, String about, String text) {
        Organizations.OrganizationDetails organization = organizations.get(job.organizationId());
        var facts = new NoticeFacts(
                NoticeFacts.Shift.of(job), null, null, Map.of("organization", organization.name(), "text", text));
        notifier.send(
                kind,
                accountIds.stream()
                        .map(id -> new Notifier.Draft(id, facts, about, List.of("/jobs/" + job.id()), Map.of()))
                        .toList(),
                notifier.senderOf(organization));
    }
}
