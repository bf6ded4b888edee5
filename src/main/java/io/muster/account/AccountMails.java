package io.muster.account;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.mail.MailRequests;
import io.muster.mail.Mails;
import io.muster.mail.Recipient;
import io.muster.organization.Organizations;
import io.muster.platform.Accepted;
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

/** Takes requests for reset and registration mails. Later it decides whether each of them, and each invitation, gets one. */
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
        return take(client, Purpose.RESET, new Recipient(input.email(), "", Language.ENGLISH), null);
    }

    /** The link leads on to the job, if one is given. */
    public Accepted register(String client, Registration input, Language fallback, @Nullable Long jobId) {
        inputs.check(input);
        return take(
                client,
                Purpose.REGISTRATION,
                new Recipient(input.email(), input.name(), requireNonNullElse(input.language(), fallback)),
                jobId);
    }

    void decide(@Observes MailRequests.Due due) {
        Recipient asked = due.request().to();
        Optional<Profile> account = accounts.byEmail(asked.email()).map(Account::profile);

        switch (Purpose.valueOf(due.request().purpose())) {
            case RESET ->
                account.filter(owner -> !owner.disabled())
                        .ifPresent(owner -> cooldowns.once(
                                "password-reset:" + owner.id(), due.requestedAt(), () -> sendReset(owner)));
            case REGISTRATION -> {
                if (settings.get(Setting.REGISTRATION).equals("open")) {
                    cooldowns.once(
                            "registration:" + Secrets.hash(Texts.emailKey(asked.email())),
                            due.requestedAt(),
                            () -> sendRegistration(asked, account, due.request().jobId()));
                }
            }
            case INVITATION -> {
                long organizationId = requireNonNull(due.request().organizationId());
                cooldowns.once(
                        Invitations.cooldownOf(organizationId, asked.email()),
                        due.requestedAt(),
                        () -> sendInvitation(account.map(Profile::recipient).orElse(asked), organizationId));
            }
        }
    }

    private Accepted take(String client, Purpose purpose, Recipient to, @Nullable Long jobId) {
        perClient.take(client);
        transactions.run(() -> requests.add(new MailRequests.Request(purpose.name(), to, null, jobId)));
        return Accepted.REQUEST;
    }

    /** To the address as it is stored, never as it was typed: two spellings of one key may be two mailboxes. */
    private void sendReset(Profile owner) {
        links.mail(
                Purpose.RESET,
                new MailedLinks.Link(owner.recipient(), null, null, false),
                owner.recipient(),
                "password-reset",
                Map.of());
    }

    private void sendRegistration(Recipient asked, Optional<Profile> existing, @Nullable Long jobId) {
        if (existing.isPresent()) {
            mails.queue(existing.get().recipient(), "already-registered", FORGOT_PAGE, Map.of());
            return;
        }
        // Without the name, or anyone could have Muster mail their words to any address.
        links.mail(
                Purpose.REGISTRATION,
                new MailedLinks.Link(asked, null, jobId, false),
                new Recipient(asked.email(), "", asked.language()),
                "registration",
                Map.of());
    }

    private void sendInvitation(Recipient to, long organizationId) {
        links.mail(
                Purpose.INVITATION,
                new MailedLinks.Link(to, organizationId, null, false),
                to,
                "invitation",
                Map.of("organization", organizations.get(organizationId).name()));
    }
}
