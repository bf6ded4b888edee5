package io.muster.web.site;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Channels;
import io.muster.people.account.Contacts;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.OwnMemberships;
import io.muster.people.member.Role;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.job.JobReader;
import io.muster.web.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** What a worker has yet to do for their account and their organizations. */
@ApplicationScoped
public class WorkerTodos {
    /** A link, with the key of its text and the value in that. */
    public record Chore(String address, String key, String about) {}

    @Inject
    Visit visit;

    @Inject
    OwnMemberships memberships;

    @Inject
    Contacts contacts;

    @Inject
    SmsOutbox messages;

    @Inject
    Mails mails;

    @Inject
    HandOverReader handOvers;

    @Inject
    JobReader jobs;

    public List<Chore> open() {
        var chores = new ArrayList<Chore>();
        visit.identify().ifPresent(caller -> {
            for (OwnMemberships.OwnMembership membership : memberships.of(caller)) {
                if (membership.status() == MemberStatus.INVITED) {
                    chores.add(new Chore("/organizations", "chore.invited", membership.organization()));
                } else if (membership.unanswered() > 0 && membership.role() != Role.COORDINATOR) {
                    chores.add(new Chore("/organizations", "chore.questions", membership.organization()));
                }
            }
            handOvers.asking(caller).stream()
                    .limit(3)
                    .forEach(asked -> chores.add(new Chore(
                            asked.path(),
                            asked.forJobId() == null ? "chore.handOver" : "chore.swap",
                            jobs.get(asked.jobId()).title())));
            handOvers
                    .undecided(caller)
                    .forEach(given -> chores.add(new Chore(
                            given.path(),
                            "chore.keepFree",
                            jobs.get(given.jobGivenBy(caller.accountId())).title())));
            Channels channels = contacts.of(caller, caller.accountId());
            if (channels.phone() != null && !channels.phoneProven() && messages.areSent()) {
                chores.add(new Chore("/contacts", "chore.phone", channels.phone()));
            }
            if (channels.email() != null && !channels.emailProven() && mails.areSent()) {
                chores.add(new Chore("/contacts", "chore.email", channels.email()));
            }
        });
        return chores;
    }
}
