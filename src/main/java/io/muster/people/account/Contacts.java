package io.muster.people.account;

import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.mail.Recipient;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.proof.PhoneCodes;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A person's own address and number: adding one, proving it, and choosing where notices go. */
@ApplicationScoped
public class Contacts {
    /** Which of the proven channels get notices. */
    public record ChannelChoice(
            @NotNull Boolean byMail, @NotNull Boolean bySms) {}

    /**
     * An address or a number for the caller's account.
     *
     * @param currentPassword needed for one that the account does not have yet
     * @param code proves the number. Without one, a code or a link is sent.
     */
    public record OwnContact(
            @Nullable String phone,
            @Nullable String email,
            @Size(max = Texts.MAX_PASSWORD) @Nullable String currentPassword,
            @Size(max = 100) @Nullable String code) {
        public OwnContact {
            code = Texts.tidyOrNull(code);
        }
    }

    /** Where a notice to one account may go now. */
    public record Reach(
            String name,
            Language language,
            @Nullable Channel email,
            @Nullable Channel phone) {}

    /**
     * An address or a number.
     *
     * @param listed the sender has entered it and nobody has proven it, so a message must say how to stop them
     * @param wanted its owner has not turned it off
     */
    public record Channel(String to, boolean listed, boolean wanted) {}

    @Inject
    AccountStore accounts;

    @Inject
    Tokens tokens;

    @Inject
    PasswordChanges changes;

    @Inject
    PhoneCodes codes;

    @Inject
    CodeRequests codeRequests;

    @Inject
    AccountMails accountMails;

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    public Channels of(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return accounts.get(accountId).channels();
    }

    /** An account's number and address, each only while it is not proven. */
    public record Unproven(
            long id, @Nullable String phone, @Nullable String email) {}

    /** Checks no rights. */
    public List<Unproven> unproven(Set<Long> accountIds) {
        return sql.list(
                Unproven.class,
                "SELECT id, CASE WHEN phone_proven = FALSE THEN phone END AS phone, CASE WHEN address_unproven = TRUE THEN NULLIF(email, '') END AS email FROM account WHERE id IN (?)",
                accountIds);
    }

    public Channels choose(Caller caller, UnaryOperator<ChannelChoice> edit) {
        return transactions.call(() -> {
            Account account = accounts.lock(caller.accountId());
            ChannelChoice choice = edit.apply(new ChannelChoice(
                    account.channels().byMail(), account.channels().bySms()));
            inputs.check(choice);
            account.choose(choice);
            return account.channels();
        });
    }

    /** It takes the place of a claim at once, and of a proven number when it is proven itself. Giving that number again ends the wait. */
    public Channels set(Caller caller, String client, OwnContact input, Language language) {
        inputs.check(input);
        List<Contact> given =
                Contact.given(input.phone(), input.email(), settings.phones().orThoseOf(Optional.empty(), language));
        Contact contact = given.get(0);
        if (given.size() > 1 || (input.code() != null && !contact.isPhone())) {
            throw Refusal.invalid("email", "cannot be given together with phone or code");
        }
        Account before = accounts.get(caller.accountId());
        if (!before.has(contact) && !contact.value().equals(before.channels().nextPhone())) {
            tokens.requirePassword(client, before, requireNonNullElse(input.currentPassword(), ""));
        }
        Optional<Runnable> proof = Optional.ofNullable(input.code()).map(code -> codes.check(contact.value(), code));
        Channels after = transactions.call(() -> {
            Account account = accounts.lock(caller.accountId());
            account.profile().requireEnabled();
            proof.ifPresent(Runnable::run);
            if (account.hasProven(contact)) {
                account.awaitNumber(
                        contact.isPhone() ? null : account.channels().nextPhone());
            } else if (proof.isEmpty()
                    && (contact.isPhone()
                            ? account.channels().phoneProven()
                            : account.channels().emailProven())) {
                awaitSuccessor(account, contact);
            } else {
                proof.ifPresent(proven -> changes.endOthersAtFirstProof(account, caller.tokenId()));
                accounts.readdress(account, contact, proof.isPresent());
            }
            return account.channels();
        });
        if (contact.value().equals(after.nextPhone())) {
            codeRequests.requestForSuccessor(client, contact, language);
        } else if (!(contact.isPhone() ? after.phoneProven() : after.emailProven())) {
            askForProof(client, contact);
        }
        return after;
    }

    private void awaitSuccessor(Account account, Contact contact) {
        if (!contact.isPhone() || !messages.areSent()) {
            throw Refusal.of(RefusalCode.ADDRESS_IS_PROVEN);
        } else if (accounts.holderOf(contact)
                .filter(other -> other.hasProven(contact))
                .isPresent()) {
            throw contact.taken();
        }
        account.awaitNumber(contact.value());
    }

    /** For whoever has read a mail or an SMS that went there. */
    public void stop(Contact contact) {
        transactions.run(() -> (contact.isPhone() ? accounts.holderOf(contact) : accounts.byEmail(contact.value()))
                .map(owner -> accounts.lock(owner.id()))
                .filter(owner -> owner.has(contact))
                .ifPresent(owner -> owner.stop(contact)));
    }

    /** Sends the code or the link, if this installation can. Call outside a transaction. */
    public void askForProof(String client, Contact contact) {
        if (contact.isPhone() && messages.areSent()) {
            codeRequests.request(client, new CodeRequests.CodeRequest(contact.value()));
        } else if (!contact.isPhone() && mails.areSent()) {
            accountMails.requestProof(client, contact);
        }
    }

    /**
     * By account, without those that are erased. From the table, so that a number which has just changed hands gets nothing of its claimant's.
     *
     * @param sender the organization that writes, which also reaches the contacts that it has entered itself
     */
    public Map<Long, Reach> reachOf(Collection<Long> accountIds, @Nullable Long sender) {
        record Addressee(
                long id,
                String name,
                Language language,
                String email,
                boolean addressUnproven,
                boolean byMail,
                @Nullable String phone,
                boolean phoneProven,
                boolean bySms,
                @Nullable Long emailListedBy,
                @Nullable Long phoneListedBy) {}
        return sql
                .list(
                        Addressee.class,
                        "SELECT id, name, language, email, address_unproven, by_mail, phone, phone_proven, by_sms, email_listed_by, phone_listed_by FROM account WHERE id IN (?)",
                        accountIds)
                .stream()
                .filter(to -> !new Recipient(to.email(), to.name(), to.language()).isGone())
                .collect(Collectors.toMap(
                        Addressee::id,
                        to -> new Reach(
                                to.name(),
                                to.language(),
                                channelOf(
                                        to.email(),
                                        !to.addressUnproven(),
                                        sender != null && sender.equals(to.emailListedBy()),
                                        to.byMail()),
                                channelOf(
                                        to.phone(),
                                        to.phoneProven(),
                                        sender != null && sender.equals(to.phoneListedBy()),
                                        to.bySms()))));
    }

    private static @Nullable Channel channelOf(
            @Nullable String to, boolean proven, boolean listedBySender, boolean wanted) {
        return to == null || to.isEmpty() || !(proven || listedBySender) ? null : new Channel(to, !proven, wanted);
    }

    /** The account that has proven the address, or else the one who was asked for. */
    public Recipient recipientFor(Recipient asked) {
        return accounts.byEmail(asked.email())
                .filter(holder -> holder.hasProven(new Contact(asked.email())))
                .map(owner -> owner.profile().recipient())
                .orElse(asked);
    }

    @Schema
    public record ChannelsPart(Channels channels) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new ChannelsPart(of(export.caller(), export.accountId())));
    }
}
