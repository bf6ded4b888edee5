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

/** Turns a registration or an invitation into an account. Until then there is none, so nobody can occupy another's address. */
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

    /** What a link would do. {@code organization} is empty for a registration. */
    public record Offer(Recipient to, String organization, boolean accountExists) {}

    @Inject
    AccountStore accounts;

    @Inject
    Organizations organizations;

    @Inject
    MailedLinks links;

    @Inject
    Passwords passwords;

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
        return new Offer(
                link.to(), organization, accounts.byEmail(link.to().email()).isPresent());
    }

    /** An invitation leaves an account that exists as it is, whatever password comes with it. */
    public Profile confirm(Purpose purpose, Confirmation input) {
        inputs.check(input);
        MailedLinks.Link link = find(purpose, input.token());
        Optional<Long> existing =
                accounts.byEmail(link.to().email()).map(Account::id).filter(id -> purpose == Purpose.INVITATION);
        Supplier<Account> account =
                existing.isPresent() ? () -> accounts.lock(existing.get()) : newAccount(link.to(), input);
        return transactions.call(() -> {
            links.use(input.token());
            Profile profile = account.get().profile();
            if (link.organizationId() != null) {
                organizations.addWorker(link.organizationId(), profile.id());
            }
            return profile;
        });
    }

    /** Hashes now, outside the transaction in which the result runs. */
    private Supplier<Account> newAccount(Recipient to, Confirmation input) {
        String name = requireNonNullElse(input.name(), to.name());
        if (name.isEmpty() || input.password() == null) {
            throw Refusal.invalid(name.isEmpty() ? "name" : "password", "must be given for a new account");
        }
        String hash = passwords.hash(input.password());
        return () -> accounts.add(new Account(to.email(), name, to.language(), hash, clock.instant()));
    }

    private MailedLinks.Link find(Purpose purpose, String token) {
        boolean open = settings.get(Setting.REGISTRATION).equals("open");
        if (purpose != Purpose.INVITATION && !(purpose == Purpose.REGISTRATION && open)) {
            throw Refusal.deadLink();
        }
        return links.find(purpose, token);
    }
}
