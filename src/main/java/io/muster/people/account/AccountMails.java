package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.mail.MailRequests;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.people.proof.Cooldowns;
import io.muster.people.proof.MailedLinks;
import io.muster.people.proof.Purpose;
import io.muster.platform.Accepted;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.RateLimit;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Phones;
import io.muster.platform.text.SingleLine;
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

/** Takes requests for the mails that reset a password, register or prove an address. Later it decides whether each of them gets one. */
@ApplicationScoped
public class AccountMails {
    public static final String FORGOT_PAGE = "/forgot-password";

    /** The address or the number of a forgotten password, in any of the fields. A number is sent a code. */
    public record ResetRequest(
            @Nullable String email,
            @Nullable String phone,
            @Nullable String login) {}

    /** Somebody who wants an account. */
    public record Registration(
            @NotNull @EmailAddress String email,
            @NotBlank @Size(max = 200) @SingleLine String name,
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
    CodeRequests codes;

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
                settings.get(Setting.MAIL_REQUEST_LIMIT), Duration.ofMinutes(10), RefusalCode.TOO_MANY_MAIL_REQUESTS);
    }

    public Accepted requestReset(String client, ResetRequest input, @Nullable String next) {
        String typed = Texts.tidy(input.login() == null ? input.email() : input.login());
        if (input.phone() != null || Phones.resemblesNumber(typed)) {
            return codes.request(client, new CodeRequests.CodeRequest(requireNonNullElse(input.phone(), typed)));
        }
        return take(
                client,
                Purpose.RESET,
                new Recipient(Contact.email("email", typed).value(), "", Language.ENGLISH),
                next);
    }

    /** For an address that the caller's own account has claimed. */
    Accepted requestProof(String client, Contact address) {
        return take(client, Purpose.PROOF, new Recipient(address.value(), "", Language.ENGLISH), null);
    }

    /** The link leads on to the page {@code next}. */
    public Accepted register(String client, Registration input, Language fallback, @Nullable String next) {
        inputs.check(input);
        return take(
                client,
                Purpose.REGISTRATION,
                new Recipient(input.email(), input.name(), requireNonNullElse(input.language(), fallback)),
                next);
    }

    void decide(@Observes MailRequests.Due due) {
        Recipient asked = due.request().to();
        String purpose = due.request().purpose();
        if (purpose.equals(Purpose.RESET.name()) || purpose.equals(Purpose.PROOF.name())) {
            accounts.byEmail(asked.email()).ifPresent(holder -> {
                boolean theirs = holder.hasProven(new Contact(asked.email())) || holder.isVacant();
                Profile profile = holder.profile();
                if (!theirs || (purpose.equals(Purpose.RESET.name()) && !profile.disabled())) {
                    cooldowns.once(
                            "password-reset:" + profile.id(),
                            due.requestedAt(),
                            () -> sendTo(profile, theirs, due.request().next()));
                }
            });
        } else if (purpose.equals(Purpose.REGISTRATION.name()) && settings.takesStrangers()) {
            Optional<Profile> owner = accounts.byEmail(asked.email())
                    .filter(holder -> holder.hasProven(new Contact(asked.email())))
                    .map(Account::profile);
            cooldowns.once(
                    "registration:" + Secrets.hash(Texts.emailKey(asked.email())),
                    due.requestedAt(),
                    () -> sendRegistration(asked, owner, due.request().next()));
        }
    }

    private Accepted take(String client, Purpose purpose, Recipient to, @Nullable String next) {
        perClient.take(client);
        transactions.run(() -> requests.add(new MailRequests.Request(purpose.name(), to, null, next, null)));
        return Accepted.REQUEST;
    }

    /**
     * To the address as it is stored, never as it was typed: two spellings of one key may be two mailboxes. An address that is only claimed gets no
     * reset, and nothing of what its claimant wrote.
     */
    private void sendTo(Profile holder, boolean reset, @Nullable String next) {
        Recipient to = reset ? holder.recipient() : new Recipient(holder.email(), "", holder.language());
        links.mail(
                reset ? Purpose.RESET : Purpose.PROOF,
                new MailedLinks.Link(to, null, next, false, null),
                to,
                reset ? "password-reset" : "proof",
                Map.of());
    }

    private void sendRegistration(Recipient asked, Optional<Profile> existing, @Nullable String next) {
        if (existing.isPresent()) {
            mails.queue(existing.get().recipient(), "already-registered", FORGOT_PAGE, Map.of(), "", null);
            return;
        }
        // Without the name, or anyone could have Muster mail their words to any address.
        links.mail(
                Purpose.REGISTRATION,
                new MailedLinks.Link(asked, null, next, false, null),
                new Recipient(asked.email(), "", asked.language()),
                "registration",
                Map.of());
    }
}
