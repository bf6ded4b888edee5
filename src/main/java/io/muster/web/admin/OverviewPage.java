package io.muster.web.admin;

import io.muster.allocation.handover.HandOverBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobFilter;
import io.muster.mail.Mails;
import io.muster.member.standing.Certification;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.roster.Flags;
import io.muster.roster.Staffing;
import io.muster.sms.SmsOutbox;
import io.muster.web.Fields;
import io.muster.webhook.Webhooks;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/** Today and this week at a glance, and what needs attention. */
@Named
@ViewScoped
public class OverviewPage extends OrganizationPage {
    private static final Paging FEW = new Paging(20, null);

    private LocalDate today = LocalDate.EPOCH;
    private List<Staffing.Attention> attention = List.of();
    private String flagged = "";
    private String ending = "";
    private String toApprove = "";
    private boolean mailFailed;
    private boolean smsFailed;
    private boolean deliveryFailed;
    private final Pager<JobDetails> todays =
            pager(paging -> board.list(new JobFilter(organizationId, today, today, null), paging));
    private final Pager<JobDetails> week = pager(
            paging -> board.list(new JobFilter(organizationId, today.plusDays(1), today.plusDays(7), null), paging));

    @Inject
    Staffing staffing;

    @Inject
    Flags flags;

    @Inject
    Certification certification;

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    @Inject
    Webhooks webhooks;

    @Inject
    HandOverBoard handOvers;

    @Override
    protected void prepare(Fields address) {
        today = dateToday();
        attention = staffing.attention(caller(), organizationId);
        flagged = countOf(flags.within(caller(), organizationId, Duration.ofDays(14), FEW));
        ending = countOf(certification.ending(caller(), organizationId, today, null, FEW));
        toApprove = countOf(handOvers.within(caller(), organizationId, true, FEW));
        mailFailed = caller().administrator() && mails.anyFailed(caller());
        smsFailed = caller().administrator() && messages.anyFailed(caller());
        deliveryFailed = caller().administrator() && webhooks.anyFailed(caller());
    }

    public LocalDate today() {
        return today;
    }

    public List<Staffing.Attention> attention() {
        return attention;
    }

    public boolean mailFailed() {
        return mailFailed;
    }

    public boolean smsFailed() {
        return smsFailed;
    }

    public boolean deliveryFailed() {
        return deliveryFailed;
    }

    public Pager<JobDetails> todays() {
        return todays;
    }

    public Pager<JobDetails> week() {
        return week;
    }

    /** How many places break a rule. Empty for none. */
    public String flagged() {
        return flagged;
    }

    /** How many certificates end soon. Empty for none. */
    public String ending() {
        return ending;
    }

    /** How many hand-overs await approval. Empty for none. */
    public String toApprove() {
        return toApprove;
    }

    private static String countOf(Page<?> first) {
        return first.items().isEmpty() ? "" : first.items().size() + (first.next() == null ? "" : "+");
    }
}
