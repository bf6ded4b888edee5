package io.muster.account;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.mail.MailRequests;
import io.muster.mail.Mails;
import io.muster.mail.Recipient;
import io.muster.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.RateLimit;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes requests for reset, registration and invitation mails, and later decides whether each gets one. */
@ApplicationScoped
public class AccountMails {
    static final String FORGOT_PAGE = "/forgot-password";

    /** The address of a forgotten password. */
    public record ResetRequest(@NotNull @EmailAddress String email) {
        public ResetRequest {
            email = Texts.address(email);
        }
    }

    /** Somebody who wants an account. */
    public record Registration(
            @NotNull @EmailAddress String email,
            @NotBlank @Size(max = 200) @Line String name,
            @Nullable Language language) {
        public Registration {
            email = Texts.address(email);
            name = Texts.tidy(name);
        }
    }

    /** A worker to invite. The name and the language apply if they have no account yet. */
    public record Invitation(
            @NotNull @EmailAddress String email,
            @Size(max = 200) @Line @Nullable String name,
            @Nullable Language language) {
        public Invitation {
            email = Texts.address(email);
        }
    }

    @Inject
    MailRequests requests;

    @Inject
    Mails mails;

    @Inject
    Cooldowns cooldowns;

    @Inject
    MailedLinks links;

    @Inject
    AccountStore accounts;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    private RateLimit perClient;

    @PostConstruct
    void limit() {
        perClient = new RateLimit(
                settings.get(Setting.MAIL_REQUEST_LIMIT),
                Duration.ofMinutes(10),
                "Too many requests for mail. Wait, then try again.");
    }

    public Accepted requestReset(String client, ResetRequest input) {
        inputs.check(input);
        return take(client, Purpose.RESET, new Recipient(input.email(), "", Language.ENGLISH));
    }

    public Accepted register(String client, Registration input, Language fallback) {
        inputs.check(input);
        return take(
                client,
                Purpose.REGISTRATION,
                new Recipient(input.email(), input.name(), requireNonNullElse(input.language(), fallback)));
    }

    public Accepted invite(Caller caller, long organizationId, Invitation input) {
        caller.requireCoordinatorOf(organizationId);
        inputs.check(input);
        organizations.get(organizationId);
        var to = new Recipient(
                input.email(), Texts.tidy(input.name()), requireNonNullElse(input.language(), Language.ENGLISH));
        return transactions.change(caller, () -> {
            requests.add(new MailRequests.Request(Purpose.INVITATION.name(), to, organizationId));
            return Accepted.REQUEST;
        });
    }

    void decide(@Observes MailRequests.Due due) {
        Recipient asked = due.request().to();
        Optional<Profile> account = accounts.byEmail(asked.email()).map(Account::profile);
        String address = Secrets.hash(Texts.emailKey(asked.email()));
        switch (Purpose.valueOf(due.request().purpose())) {
            case RESET ->
                account.ifPresent(owner ->
                        cooldowns.once("password-reset:" + owner.id(), due.requestedAt(), () -> sendReset(owner)));
            case REGISTRATION -> {
                if (settings.get(Setting.REGISTRATION).equals("open")) {
                    cooldowns.once(
                            "registration:" + address, due.requestedAt(), () -> sendRegistration(asked, account));
                }
            }
            case INVITATION -> {
                long organizationId = requireNonNull(due.request().organizationId());
                cooldowns.once(
                        "invitation:" + organizationId + ":" + address,
                        due.requestedAt(),
                        () -> sendInvitation(account.map(Profile::recipient).orElse(asked), organizationId));
            }
        }
    }

    private Accepted take(String client, Purpose purpose, Recipient to) {
        perClient.take(client);
        transactions.run(() -> requests.add(new MailRequests.Request(purpose.name(), to, null)));
        return Accepted.REQUEST;
    }

    /** To the address as it is stored, never as it was typed: two spellings of one key may be two mailboxes. */
    private void sendReset(Profile owner) {
        Duration lifetime = settings.get(Setting.LINK_LIFETIME);
        String path = links.create(Purpose.RESET, new MailedLinks.Link(owner.recipient(), null), lifetime);
        mails.queue(owner.recipient(), "password-reset", path, Map.of("lifetime", lifetime));
    }

    private void sendRegistration(Recipient asked, Optional<Profile> existing) {
        if (existing.isPresent()) {
            mails.queue(existing.get().recipient(), "already-registered", FORGOT_PAGE, Map.of());
            return;
        }
        Duration lifetime = settings.get(Setting.LINK_LIFETIME);
        String path = links.create(Purpose.REGISTRATION, new MailedLinks.Link(asked, null), lifetime);
        // Without the name, or anyone could have Muster mail their words to any address.
        mails.queue(
                new Recipient(asked.email(), "", asked.language()), "registration", path, Map.of("lifetime", lifetime));
    }

    private void sendInvitation(Recipient to, long organizationId) {
        Duration lifetime = settings.get(Setting.INVITATION_LIFETIME);
        String path = links.create(Purpose.INVITATION, new MailedLinks.Link(to, organizationId), lifetime);
        mails.queue(
                to,
                "invitation",
                path,
                Map.of(
                        "lifetime",
                        lifetime,
                        "organization",
                        organizations.get(organizationId).name()));
    }
}
