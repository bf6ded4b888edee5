package io.muster.notification.notice;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Memberships;
import io.muster.people.organization.OrganizationNames;
import io.muster.people.organization.Organizations;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An organization's own words to any selection of its members, and its answers to applicants. */
@ApplicationScoped
public class MemberMessages {

    /** Those who are only invited get none. */
    public record MemberMessage(
            @NotNull MemberFilter members,
            @NotBlank @Size(max = 200) @SingleLine String subject,
            @NotBlank @Size(max = 10_000) @Paragraphs String text) {}

    /** All {@code recipients} get a notice on the site. Those who are {@code reached} also get a mail or an SMS. */
    public record Audience(int recipients, int reached) {}

    @Inject
    MemberSearch search;

    @Inject
    Memberships memberships;

    @Inject
    Notifier notifier;

    @Inject
    Organizations organizations;

    @Inject
    OrganizationNames names;

    @Inject
    Transactions transactions;

    @Inject
    Workloads workloads;

    @Inject
    Inputs inputs;

    /** A lead writes to their own teams. A dry run only counts. */
    public Audience write(Caller caller, long organizationId, MemberMessage message) {
        caller.remit(Right.PLAN, organizationId);
        inputs.check(message);
        return workloads.run(Workload.MESSAGES, () -> {
            List<Long> recipients = recipients(caller, organizationId, message.members());
            Audience audience = audienceOf(organizationId, recipients);
            return caller.dryRun()
                    ? audience
                    : transactions.change(caller, () -> {
                        send(
                                NoticeKind.MEMBER_MESSAGE,
                                organizationId,
                                recipients,
                                Map.of("subject", message.subject(), "text", message.text()));
                        return audience;
                    });
        });
    }

    /** Before a word is written. */
    public Audience audience(Caller caller, long organizationId, MemberFilter members) {
        return audienceOf(organizationId, recipients(caller, organizationId, members));
    }

    void answer(@Observes MemberEdits.Answered answered) {
        if (!answered.accountIds().isEmpty()) {
            send(
                    answered.accepted() ? NoticeKind.ACCEPTED : NoticeKind.DECLINED,
                    answered.organizationId(),
                    answered.accountIds(),
                    Map.of("text", Texts.tidy(answered.text())));
        }
    }

    private List<Long> recipients(Caller caller, long organizationId, MemberFilter members) {
        return Lists.partition(search.select(caller, Right.PLAN, organizationId, members), 2500).stream()
                .flatMap(some -> Maps.filterValues(
                        memberships.statusOf(organizationId, some), status -> status == MemberStatus.ACTIVE)
                        .keySet()
                        .stream())
                .sorted()
                .toList();
    }

    private Audience audienceOf(long organizationId, List<Long> recipients) {
        return new Audience(
                recipients.size(),
                notifier.reached(NoticeKind.MEMBER_MESSAGE, recipients, organizationId)
                        .size());
    }

    private void send(NoticeKind kind, long organizationId, List<Long> accountIds, Map<String, String> own) {
        Organizations.OrganizationDetails organization = organizations.get(organizationId);
        var words = new HashMap<>(own);
        words.put("organization", organization.name());
        boolean toShifts = kind != NoticeKind.DECLINED;
        String page = names.masthead(organizationId).page();
        if (toShifts) {
            words.put(NoticeText.PAGE, page);
        }
        notifier.send(
                kind,
                accountIds.stream()
                        .map(id -> new Notifier.Draft(
                                id, NoticeFacts.of(words), "", toShifts ? List.of(page) : List.of(), Map.of()))
                        .toList(),
                notifier.senderOf(organization));
    }
}
