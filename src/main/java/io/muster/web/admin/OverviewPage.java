package io.muster.web.admin;

import io.muster.attendance.board.Board;
import io.muster.attendance.board.Turnout;
import io.muster.attendance.roster.RosterCounts;
import io.muster.attendance.roster.RuleViolations;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.money.report.Unanswered;
import io.muster.notification.webhook.Webhooks;
import io.muster.people.joining.PosterClaims;
import io.muster.people.member.MemberQualifications;
import io.muster.people.member.Memberships;
import io.muster.people.retention.Retentions;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Today and the next jobs at a glance, however far off, and what needs attention. */
@Named
@ViewScoped
@AdminView("/admin")
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.READ)
public class OverviewPage extends OrganizationPage {
    private static final Paging FEW = new Paging(20, null);

    private LocalDate today = LocalDate.EPOCH;
    private List<RosterCounts.Attention> attention = List.of();
    private List<Turnout> troubled = List.of();
    private String flagged = "";
    private String ending = "";
    private String toApprove = "";
    private String atThePoster = "";
    private Unanswered.Counts waiting = Unanswered.Counts.NONE;
    private long newcomers;
    private @Nullable Instant closesAt;
    private boolean mailFailed;
    private boolean smsFailed;
    private boolean deliveryFailed;
    private final Pager<JobDetails> todays =
            pager(paging -> jobReader.list(JobFilter.within(remit(), today, today), paging));
    private final Pager<JobDetails> coming =
            pager(15, paging -> jobReader.list(JobFilter.within(remit(), today.plusDays(1), null), paging));

    @Inject
    Retentions retentions;

    @Inject
    Memberships memberships;

    @Inject
    Unanswered unanswered;

    @Inject
    Board board;

    @Inject
    PosterClaims claims;

    @Inject
    RosterCounts rosterCounts;

    @Inject
    RuleViolations ruleViolations;

    @Inject
    MemberQualifications memberQualifications;

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    @Inject
    Webhooks webhooks;

    @Inject
    HandOverReader handOvers;

    @Override
    protected void prepare(Fields address) {
        closesAt = retentions.endOf(caller(), organizationId).orElse(null);
        today = dateToday();
        troubled = board.of(caller(), organizationId, null).stream()
                .filter(job ->
                        job.state() == Turnout.State.SHORT || !job.silent().isEmpty())
                .limit(6)
                .toList();
        attention = rosterCounts.attention(caller(), organizationId);
        if (may(Right.MEMBERS)) {

            flagged = countOf(ruleViolations.soon(caller(), organizationId, FEW.fetchSize()));
            ending = countOf(memberQualifications.ending(caller(), organizationId, today, null, FEW));
        }
        newcomers = owner().showNames() && caller().may(Right.MEMBERS, organizationId)
                ? memberships.countApplicants(organizationId)
                : 0;
        waiting = unanswered.of(caller(), organizationId);
        toApprove = may(Right.PLAN) ? countOf(handOvers.within(caller(), organizationId, true, FEW)) : "";
        atThePoster = may(Right.ORGANIZE) ? countOf(claims.list(caller(), organizationId, FEW)) : "";
        mailFailed = caller().administrator() && mails.anyFailed(caller());
        smsFailed = caller().administrator() && messages.anyFailed(caller());
        deliveryFailed = caller().administrator() && webhooks.anyFailed(caller());
    }

    public LocalDate today() {
        return today;
    }

    public List<RosterCounts.Attention> attention() {
        return attention;
    }

    /** The worst few of the board's jobs on which people are missing or silent. */
    public List<Turnout> troubled() {
        return troubled;
    }

    public Unanswered.Counts waiting() {
        return waiting;
    }

    /** How many applicants are kept from the names that members see. */
    public long newcomers() {
        return newcomers;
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

    public Pager<JobDetails> coming() {
        return coming;
    }

    /** How many places break a rule. Empty for none. */
    public String flagged() {
        return flagged;
    }

    /** How many certificates end soon. Empty for none. */
    public String ending() {
        return ending;
    }

    /** How many wait to be let in. Empty for none. */
    public String atThePoster() {
        return atThePoster;
    }

    /** How many hand-overs await approval. Empty for none. */
    public String toApprove() {
        return toApprove;
    }

    private static String countOf(Page<?> first) {
        return countOf(first.items().size() + (first.next() == null ? 0 : 1));
    }

    private static String countOf(int found) {
        return found == 0 ? "" : found > FEW.limit() ? FEW.limit() + "+" : String.valueOf(found);
    }

    public @Nullable Instant closesAt() {
        return closesAt;
    }
}
