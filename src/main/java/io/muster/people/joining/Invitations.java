package io.muster.people.joining;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.mail.MailRequests;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Contacts;
import io.muster.people.account.EmailAddress;
import io.muster.people.organization.Organizations;
import io.muster.people.proof.Cooldowns;
import io.muster.people.proof.MailedLinks;
import io.muster.people.proof.Purpose;
import io.muster.people.team.Teams;
import io.muster.platform.Accepted;
import io.muster.platform.Accepted.Mailing;
import io.muster.platform.Appointment;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Post;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.StaffRole;
import io.muster.platform.Transactions;
import io.muster.platform.Unit;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Invites workers to an organization, and shows the invitations that are still open. */
@ApplicationScoped
@ReadModel("mailed_link")
public class Invitations {
    /** Only the address that the coordinator typed: the name may be a stranger's account's. */
    public record OpenInvitation(
            String email,
            Instant expiresAt,
            @Nullable StaffRole role,
            @Nullable Long teamId) {}

    /** Somebody to invite. The name and the language apply if they have no account yet. Staff get their {@code role} when they accept: a lead, or door staff, in the team. */
    public record Invitation(
            @NotNull @EmailAddress String email,
            @Size(max = 200) @SingleLine @Nullable String name,
            @Nullable Language language,
            @Nullable StaffRole role,
            @Nullable Long teamId) {
        public Invitation {
            email = Texts.address(email);
        }
    }

    @Inject
    Teams teams;

    @Inject
    AccountRoles accountRoles;

    @Inject
    MailRequests requests;

    @Inject
    Mails mails;

    @Inject
    MailedLinks links;

    @Inject
    Cooldowns cooldowns;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Contacts contacts;

    public Accepted invite(Caller caller, long organizationId, Invitation input) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(input);
        organizations.get(organizationId);
        Post post = postOf(caller, organizationId, input);
        Appointment appointment = post == null ? null : new Appointment(post, caller.accountId());
        var to = new Recipient(
                input.email(), Texts.tidy(input.name()), requireNonNullElse(input.language(), Language.ENGLISH));
        var request = new MailRequests.Request(Purpose.INVITATION.name(), to, organizationId, null, appointment);
        if (!mails.areSent()) {
            return transactions.call(() -> {
                replaceOtherRole(caller, organizationId, to.email(), post);
                requests.add(request);
                String token = links.create(
                        Purpose.INVITATION, new MailedLinks.Link(to, organizationId, null, true, appointment));
                return Accepted.with(Mailing.NO_MAIL_SERVER, settings.publicUrl() + Purpose.INVITATION.pathWith(token));
            });
        }
        return transactions.change(caller, () -> {
            replaceOtherRole(caller, organizationId, to.email(), post);
            if (cooldowns.running(cooldownOf(organizationId, to.email()))) {
                return Accepted.with(Mailing.SENT_JUST_BEFORE, null);
            }
            requests.add(request);
            return Accepted.with(Mailing.QUEUED, null);
        });
    }

    /** Ends the address's links. Safe to repeat. */
    public void withdraw(Caller caller, long organizationId, String email) {
        caller.require(Right.MEMBERS, organizationId);
        transactions.run(() -> end(organizationId, email));
    }

    void decide(@Observes MailRequests.Due due) {
        if (due.request().purpose().equals(Purpose.INVITATION.name())) {
            long organizationId = requireNonNull(due.request().organizationId());
            Recipient to = contacts.recipientFor(due.request().to());
            cooldowns.once(
                    cooldownOf(organizationId, to.email()),
                    due.requestedAt(),
                    () -> links.mail(
                            Purpose.INVITATION,
                            new MailedLinks.Link(
                                    to,
                                    organizationId,
                                    null,
                                    false,
                                    due.request().appointment()),
                            to,
                            "invitation",
                            Map.of(
                                    "organization",
                                    organizations.get(organizationId).name())));
        }
    }

    /** An address is invited to one role at a time, so correcting a slip ends the links that had the wrong one. */
    private void replaceOtherRole(Caller caller, long organizationId, String email, @Nullable Post post) {
        record Offered(@Nullable String appointment) {}
        accountRoles.requireCurrent(caller);
        if (sql
                .list(
                        Offered.class,
                        "SELECT appointment FROM mailed_link WHERE email_key IN (?) AND organization_id = ? AND expires_at > CURRENT_TIMESTAMP(6)",
                        Texts.emailKeys(email),
                        organizationId)
                .stream()
                .anyMatch(open -> !postIn(open.appointment()).equals(Optional.ofNullable(post)))) {
            caller.require(Right.ORGANIZE, organizationId);
            end(organizationId, email);
        }
    }

    private void end(long organizationId, String email) {
        links.revokeInvitations(organizationId, email);
        cooldowns.end(cooldownOf(organizationId, email));
    }

    private static Optional<Post> postIn(@Nullable String appointment) {
        return Optional.ofNullable(appointment)
                .map(json -> Json.read(json, Appointment.class).post());
    }

    private @Nullable Post postOf(Caller caller, long organizationId, Invitation input) {
        StaffRole role = input.role();
        if (input.teamId() != null && (role == null || !role.fitsATeam())) {
            throw Refusal.invalid("teamId", "can be given only for a lead or door staff");
        } else if (role == null) {
            return null;
        }
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
        if (role == StaffRole.LEAD || input.teamId() != null) {
            teams.check(organizationId, input.teamId());
        }
        return new Post(role, new Unit(organizationId, input.teamId()));
    }

    private static String cooldownOf(long organizationId, String email) {
        return "invitation:" + organizationId + ":" + Secrets.hash(Texts.emailKey(email));
    }

    /** In order of address. */
    public Page<OpenInvitation> open(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.MEMBERS, organizationId);
        record Open(
                String email, Instant expiresAt, @Nullable String appointment) {
            OpenInvitation shown() {
                Optional<Post> given = postIn(appointment);
                return new OpenInvitation(
                        email,
                        expiresAt,
                        given.map(Post::role).orElse(null),
                        given.map(one -> one.unit().teamId()).orElse(null));
            }
        }
        return paging.byName(
                        sql.list(
                                Open.class,
                                "SELECT email_key AS email, MAX(expires_at) AS expires_at, MAX(appointment) AS appointment FROM mailed_link WHERE organization_id = ? AND email_key > ?"
                                        + " AND expires_at > CURRENT_TIMESTAMP(6) GROUP BY email_key ORDER BY email_key LIMIT ?",
                                organizationId,
                                paging.afterName(),
                                paging.fetchSize()),
                        Open::email)
                .map(Open::shown);
    }
}
