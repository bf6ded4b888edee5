package io.muster.web.site;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Contacts;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.OwnMemberships;
import io.muster.people.member.Role;
import io.muster.platform.Caller;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.CallStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a worker has yet to do for their account and their organizations. */
@ApplicationScoped
public class WorkerTodos {
    private static final int OF_EACH_KIND = 3;
    private static final String CONTACTS = "/contacts";

    /** A link, with the key of its text and the value in that. A shared page has a placeholder for a value that is null. */
    public record Chore(
            String address, String key, @Nullable String about) {}

    @Inject
    CallStore calls;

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

    /** For many, with the statements of one. Both are by account. */
    ListMultimap<Long, Chore> of(Map<Long, Caller> callers) {
        ListMultimap<Long, Chore> chores = ArrayListMultimap.create();
        calls.awaiting(callers.keySet())
                .forEach((id, jobId) -> chores.put(
                        id,
                        new Chore(
                                "/jobs/" + jobId,
                                "chore.called",
                                jobs.get(jobId).title())));
        memberships.of(callers).forEach((id, membership) -> {
            if (membership.status() == MemberStatus.INVITED) {
                chores.put(id, new Chore("/organizations", "chore.invited", membership.organization()));
            } else if (membership.unanswered() > 0 && membership.role() != Role.COORDINATOR) {
                chores.put(id, new Chore("/organizations", "chore.questions", membership.organization()));
            }
        });
        Set<Long> ids = callers.keySet();
        ListMultimap<Long, HandOverDetails> asking = handOvers.asking(ids);
        ListMultimap<Long, HandOverDetails> undecided = handOvers.undecided(ids);
        for (long id : ids) {
            asking.get(id).stream()
                    .limit(OF_EACH_KIND)
                    .forEach(asked -> chores.put(
                            id,
                            new Chore(
                                    asked.path(),
                                    asked.forJobId() == null ? "chore.handOver" : "chore.swap",
                                    jobs.get(asked.jobId()).title())));
            undecided.get(id).stream()
                    .limit(OF_EACH_KIND)
                    .forEach(given -> chores.put(
                            id,
                            new Chore(
                                    given.path(),
                                    "chore.keepFree",
                                    jobs.get(given.jobGivenBy(id)).title())));
        }
        for (Contacts.Unproven unproven : contacts.unproven(ids)) {
            if (unproven.phone() != null && messages.areSent()) {
                chores.put(unproven.id(), new Chore(CONTACTS, "chore.phone", unproven.phone()));
            }
            if (unproven.email() != null && mails.areSent()) {
                chores.put(unproven.id(), new Chore(CONTACTS, "chore.email", unproven.email()));
            }
        }
        return chores;
    }

    /** The chores as many have them. Each one's own number and address go to {@code own}, under the chore's key. */
    public static List<Chore> toShare(List<Chore> chores, Map<String, String> own) {
        var alike = new ArrayList<Chore>();
        for (Chore chore : chores) {
            boolean personal = chore.address().equals(CONTACTS);
            if (personal) {
                own.put(chore.key(), requireNonNull(chore.about()));
            }
            alike.add(personal ? new Chore(CONTACTS, chore.key(), null) : chore);
        }
        return alike;
    }
}
