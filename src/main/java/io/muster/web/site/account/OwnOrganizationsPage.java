package io.muster.web.site.account;

import io.muster.attendance.thanks.Desk;
import io.muster.attendance.thanks.MemberHours;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.OwnMemberships;
import io.muster.people.member.Questions;
import io.muster.people.member.Reliability;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A person's organizations: their invitations, their questions, and the way out. */
@WebServlet(urlPatterns = "/organizations", asyncSupported = true)
public class OwnOrganizationsPage extends SitePage {
    /** A membership with its questions, qualifications and hours, and the code for the desk. */
    public record OwnOrganization(
            OwnMemberships.OwnMembership membership,
            List<MemberAnswers.GivenAnswer> answers,
            List<OwnMemberships.OwnQualification> qualifications,
            MemberHours.@Nullable HoursAndPerks hours,
            Reliability reliability,
            String code) {}

    @Inject
    Members members;

    @Inject
    MemberHours hours;

    @Inject
    Desk desk;

    @Inject
    OwnMemberships memberships;

    @Inject
    MemberAnswers answers;

    @Inject
    MemberEdits edits;

    @Inject
    Questions questions;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        return new PageResponse.View(
                "organizations",
                Map.of(
                        "entries",
                        memberships.of(caller).stream()
                                .map(own -> new OwnOrganization(
                                        own,
                                        own.status() == MemberStatus.ACTIVE
                                                ? answers.of(caller, own.organizationId(), caller.accountId())
                                                : List.of(),
                                        memberships.qualificationsOf(caller, own.organizationId(), caller.accountId()),
                                        own.status() == MemberStatus.ACTIVE
                                                ? hours.of(caller, own.organizationId(), caller.accountId())
                                                : null,
                                        members.reliabilityOf(caller, own.organizationId(), caller.accountId()),
                                        desk.ownCode(caller, own.organizationId())))
                                .toList()));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        Fields form = exchange.fields();
        long id = form.id("id");
        String action = form.text("action");
        switch (action) {
            case "joined" -> edits.accept(caller, id, caller.accountId());
            case "left", "declined" -> edits.end(caller, id, caller.accountId());
            case "saved" ->
                answers.change(
                        caller,
                        id,
                        caller.accountId(),
                        new MemberAnswers.AnswerChanges(form.answersTo(questions.list(caller, id))));
            default -> throw Refusal.notFound("action", action);
        }
        return new PageResponse.Redirect(Redirects.noting("/organizations", action));
    }
}
