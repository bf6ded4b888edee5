package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.mail.Recipient;
import io.muster.people.organization.Organizations;
import io.muster.people.proof.MailedLinks;
import io.muster.people.proof.Purpose;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.StaffRole;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a registration, an invitation or the proof of an address into an account. */
@ApplicationScoped
public class Enrolment {
    /**
     * A mailed token. A new account needs a password, and a name unless the link has one.
     *
     * @param name where an account only claims the address: its name, which lets {@code password} replace its own
     * @param newAccount takes the address from such an account, for a new one
     */
    public record Confirmation(
            @NotNull String token,

            @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD) @Nullable
            String password,

            @Size(max = 200) @SingleLine @Nullable String name,
            @Nullable Boolean newAccount) {
        public Confirmation {
            name = Texts.tidyOrNull(name);
        }
    }

    /** What the link's address already has. */
    public enum Holder {
        /** No account, or a vacant one: the link's holder chooses a password. */
        NOBODY,
        /** An account that the link is enough for. */
        PROVEN,
        /** An account whose password is needed, because the link did not come by mail. */
        GUARDED,
        /** An account that only claims the address. Its password or its name proves it. */
        CLAIMED
    }

    /**
     * What a link would do.
     *
     * @param organization empty unless it is an invitation
     * @param next the page that they were going to when they registered
     * @param role the one that an invitation offers
     */
    public record Offer(
            Recipient to,
            String organization,
            Holder holder,
            @Nullable String next,
            @Nullable StaffRole role) {}

    /** {@code login} is there if one was asked for, and they have given or chosen the password. */
    public record Enrolled(Profile account, Tokens.@Nullable Login login) {}

    @Inject
    AccountStore accounts;

    @Inject
    AccountMatcher accountMatcher;

    @Inject
    Tokens tokens;

    @Inject
    Organizations organizations;

    @Inject
    MailedLinks links;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    Event<AccountEvent> events;

    public Offer inspect(Purpose purpose, String token) {
        MailedLinks.Link link = find(purpose, token);
        return new Offer(
                link.to(),
                link.organizationId() == null
                        ? ""
                        : organizations.get(link.organizationId()).name(),
                holderOf(link),
                link.next(),
                link.appointment() == null ? null : link.appointment().post().role());
    }

    /** An invitation leaves an account that is in use as it is, whatever password comes with it. */
    public Enrolled confirm(String client, Purpose purpose, Confirmation input, boolean logIn) {
        inputs.check(input);
        MailedLinks.Link link = find(purpose, input.token());
        Holder holder = holderOf(link);
        Supplier<Profile> account = accountFor(client, purpose, link, holder, input);
        return transactions.call(() -> {
            links.use(input.token());
            Profile profile = account.get();
            if (link.organizationId() != null) {
                profile.requireEnabled();
                events.fire(
                        new AccountEvent.InvitationAccepted(profile.id(), link.organizationId(), link.appointment()));
                links.revokeInvitations(link.organizationId(), link.to().email());
            }
            return new Enrolled(
                    profile, logIn && holder != Holder.PROVEN ? tokens.logInAs(profile.id(), WayIn.LINK) : null);
        });
    }

    private Supplier<Profile> accountFor(
            String client, Purpose purpose, MailedLinks.Link link, Holder holder, Confirmation input) {
        var address = new Contact(link.to().email());
        boolean anew = Boolean.TRUE.equals(input.newAccount());
        // Only a name that was typed to get an account back may open it.
        String name = holder == Holder.CLAIMED && !anew
                ? (purpose == Purpose.REGISTRATION ? null : input.name())
                : Texts.tidyOrNull(requireNonNullElse(input.name(), link.to().name()));
        var person = new AccountMatcher.Person(
                name,
                List.of(address),
                requireNonNullElse(input.password(), ""),
                link.to().language(),
                anew);
        if (holder == Holder.NOBODY || holder == Holder.CLAIMED) {
            return link.handedOver() ? accountMatcher.claiming(client, person) : accountMatcher.proving(client, person);
        }
        Account account = accounts.holderOf(address).orElseThrow(Refusal::deadLink);
        if (purpose == Purpose.REGISTRATION) {
            throw address.taken();
        } else if (holder == Holder.GUARDED && account.passwordHash() == null) {
            throw Refusal.of(RefusalCode.NO_PASSWORD);
        } else if (holder == Holder.GUARDED && !accountMatcher.opens(client, person, account)) {
            throw Refusal.of(RefusalCode.PASSWORD_OF_ACCOUNT_NEEDED);
        }
        return () -> accounts.lock(account.id()).profile();
    }

    private Holder holderOf(MailedLinks.Link link) {
        var address = new Contact(link.to().email());
        return accounts.holderOf(address)
                .map(account -> link.handedOver()
                        ? Holder.GUARDED
                        : account.isVacant()
                                ? Holder.NOBODY
                                : account.hasProven(address) ? Holder.PROVEN : Holder.CLAIMED)
                .orElse(Holder.NOBODY);
    }

    private MailedLinks.Link find(Purpose purpose, String token) {
        boolean open = settings.takesStrangers();
        if (purpose == Purpose.RESET || (purpose == Purpose.REGISTRATION && !open)) {
            throw Refusal.deadLink();
        }
        return links.find(purpose, token);
    }
}
