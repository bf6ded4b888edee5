package io.muster.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.mail.Recipient;
import io.muster.organization.Organizations;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a registration or an invitation into an account. Until then there is none, so a stranger cannot occupy an address. */
@ApplicationScoped
public class Enrolment {
    /** A mailed token. A new account needs a password, and a name unless the link has one. */
    public record Confirmation(
            @NotNull String token,

            @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD) @Nullable
            String password,

            @Size(max = 200) @Line @Nullable String name) {
        public Confirmation {
            name = Texts.tidyOrNull(name);
        }
    }

    /**
     * What a link would do.
     *
     * @param organization empty for a registration
     * @param needsPassword the account exists, and this link or the one that made it did not come by mail
     * @param jobId the job that they were looking at when they registered
     */
    public record Offer(
            Recipient to,
            String organization,
            boolean accountExists,
            boolean needsPassword,
            @Nullable Long jobId) {}

    @Inject
    AccountStore accounts;

    @Inject
    Organizations organizations;

    @Inject
    MailedLinks links;

    @Inject
    Passwords passwords;

    @Inject
    PasswordChecks checks;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    public Offer inspect(Purpose purpose, String token) {
        MailedLinks.Link link = find(purpose, token);
        String organization = link.organizationId() == null
                ? ""
                : organizations.get(link.organizationId()).name();
        Optional<Account> existing = accounts.byEmail(link.to().email());
        return new Offer(link.to(), organization, existing.isPresent(), needsPassword(link, existing), link.jobId());
    }

    /** An invitation leaves an account that exists as it is, whatever password comes with it. */
    public Profile confirm(String client, Purpose purpose, Confirmation input) {
        inputs.check(input);
        MailedLinks.Link link = find(purpose, input.token());
        Optional<Account> existing = accounts.byEmail(link.to().email()).filter(found -> purpose == Purpose.INVITATION);
        if (needsPassword(link, existing)
                && !checks.matches(
                        client,
                        link.to().email(),
                        requireNonNullElse(input.password(), ""),
                        existing.orElseThrow().passwordHash())) {
            throw Refusal.of(403, "invalid-credentials", "This address has an account. Give its password.");
        }
        Supplier<Account> account =
                existing.isPresent() ? () -> accounts.lock(existing.get().id()) : newAccount(link, input);
        return transactions.call(() -> {
            links.use(input.token());
            Profile profile = account.get().profile();
            if (link.organizationId() != null) {
                profile.requireEnabled();
                organizations.addWorker(link.organizationId(), profile.id());
                links.revokeInvitations(link.organizationId(), link.to().email());
            }
            return profile;
        });
    }

    /** Hashes now, outside the transaction in which the result runs. */
    private Supplier<Account> newAccount(MailedLinks.Link link, Confirmation input) {
        Recipient to = link.to();
        String name = requireNonNullElse(input.name(), to.name());
        if (name.isEmpty() || input.password() == null) {
            throw Refusal.invalid(name.isEmpty() ? "name" : "password", "must be given for a new account");
        }
        String hash = passwords.hash(input.password());
        return () -> {
            var account = new Account(to.email(), name, to.language(), hash, clock.instant());
            account.setAddressUnproven(link.handedOver());
            return accounts.add(account);
        };
    }

    private static boolean needsPassword(MailedLinks.Link link, Optional<Account> existing) {
        return existing.filter(account -> link.handedOver() || account.isAddressUnproven())
                .isPresent();
    }

    private MailedLinks.Link find(Purpose purpose, String token) {
        boolean open = settings.get(Setting.REGISTRATION).equals("open");
        if (purpose != Purpose.INVITATION && !(purpose == Purpose.REGISTRATION && open)) {
            throw Refusal.deadLink();
        }
        return links.find(purpose, token);
    }
}
