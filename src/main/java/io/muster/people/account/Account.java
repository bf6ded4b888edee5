package io.muster.people.account;

import io.muster.delivery.mail.Recipient;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "account")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class Account {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    /** Empty if it has none. */
    private String email;

    @Column(name = "email_key")
    private @Nullable String emailKey;

    @Column(name = "address_unproven")
    private boolean addressUnproven;

    private @Nullable String phone;

    @Column(name = "phone_proven")
    private boolean phoneProven;

    /** Takes the place of the proven number once it is proven itself. */
    @Column(name = "next_phone")
    private @Nullable String nextPhone;

    /** A coordinator made it, and nobody has been in it. It goes to whoever proves its address or number. */
    private boolean vacant;

    /** The organization whose staff entered the address. It may write to it before it is proven, until its reader says stop. */
    @Column(name = "email_listed_by")
    private @Nullable Long emailListedBy;

    @Column(name = "phone_listed_by")
    private @Nullable Long phoneListedBy;

    @Column(name = "by_mail")
    private boolean byMail = true;

    @Column(name = "by_sms")
    private boolean bySms = true;

    private String name;

    @Column(name = "password_hash")
    private @Nullable String passwordHash;

    private boolean administrator;
    private boolean disabled;

    @Column(name = "has_second_factor")
    private boolean hasSecondFactor;

    @Column(name = "search_text")
    private @Nullable String searchText;

    @Enumerated(EnumType.STRING)
    private Language language;

    @Column(name = "created_at")
    private Instant createdAt;

    protected Account() {}

    /** Without an address or a number. */
    Account(String name, Language language, @Nullable String passwordHash, Instant createdAt) {
        this.email = "";
        this.name = name;
        this.language = language;
        this.passwordHash = passwordHash;
        this.createdAt = createdAt;
    }

    long id() {
        return id;
    }

    void setPasswordHash(String passwordHash) {
        this.passwordHash = passwordHash;
    }

    Preferences preferences() {
        return new Preferences(name, language);
    }

    void describe(Preferences preferences) {
        name = preferences.name();
        language = preferences.language();
        index();
    }

    void setDisabled(boolean disabled) {
        this.disabled = disabled;
    }

    /** In place of the address or the number that it has. */
    void set(Contact contact, boolean proven) {
        if (!has(contact)) {
            list(contact, null);
        }
        if (contact.isPhone()) {
            phone = contact.value();
            phoneProven = proven;
            nextPhone = null;
        } else {
            // Of two older accounts with one address, one has the key of its own spelling.
            emailKey = contact.value().equals(email) ? emailKey : contact.key();
            email = contact.value();
            addressUnproven = !proven;
        }
        index();
    }

    /** For a contact that it has. Null takes the organization's leave to write to it away. */
    void list(Contact contact, @Nullable Long organizationId) {
        if (contact.isPhone()) {
            phoneListedBy = organizationId;
        } else {
            emailListedBy = organizationId;
        }
    }

    /** On the word of whoever reads what is sent there. If that is not the owner, a corrected contact must still get notices. */
    void stop(Contact contact) {
        if (!hasProven(contact)) {
            list(contact, null);
        } else if (contact.isPhone()) {
            bySms = false;
        } else {
            byMail = false;
        }
    }

    void remove(Contact contact) {
        list(contact, null);
        if (contact.isPhone()) {
            phone = null;
            phoneProven = false;
            nextPhone = null;
        } else {
            email = "";
            emailKey = null;
            addressUnproven = false;
        }
        index();
    }

    /** Null gives up the wait for one. */
    void awaitNumber(@Nullable String successor) {
        nextPhone = successor;
    }

    boolean has(Contact contact) {
        return profile().contacts().stream().anyMatch(own -> own.key().equals(contact.key()));
    }

    /** By a link, a code or an administrator's word. Anything else is only a claim. */
    boolean hasProven(Contact contact) {
        return has(contact) && (contact.isPhone() ? phoneProven : !addressUnproven);
    }

    boolean hasAnyProof() {
        return profile().contacts().stream().anyMatch(this::hasProven);
    }

    boolean isVacant() {
        return vacant && !hasAnyProof();
    }

    void occupy() {
        vacant = false;
    }

    Channels channels() {
        return new Channels(
                email.isEmpty() ? null : email,
                !email.isEmpty() && !addressUnproven,
                byMail,
                phone,
                phoneProven,
                bySms,
                nextPhone);
    }

    void choose(Contacts.ChannelChoice choice) {
        byMail = choice.byMail();
        bySms = choice.bySms();
    }

    /** Null for an account that can only use API tokens until its owner chooses a password. */
    @Nullable
    String passwordHash() {
        return passwordHash;
    }

    void setAdministrator(boolean administrator) {
        this.administrator = administrator;
    }

    Profile profile() {
        return new Profile(id, email, phone, name, language, disabled);
    }

    boolean hasSecondFactor() {
        return hasSecondFactor;
    }

    void setHasSecondFactor(boolean has) {
        hasSecondFactor = has;
    }

    boolean isAdministrator() {
        return administrator;
    }

    /** {@code typed} is asked for as a guard against a wrong id: its address or number, or its name if it has neither. */
    void requireAnonymisable(String typed, Phones phones) {
        boolean named = profile().contacts().isEmpty()
                ? Texts.tidy(typed).equals(name)
                : Texts.emailKey(typed).equals(Texts.emailKey(email))
                        || (phone != null && phones.meaningsOf(typed).contains(phone));
        if (!named) {
            throw Refusal.invalid("email", "must be the address or the number of account " + id);
        } else if (administrator) {
            throw Refusal.of(RefusalCode.IS_ADMINISTRATOR);
        }
    }

    void anonymise() {
        Recipient standIn = Recipient.gone();
        profile().contacts().forEach(this::remove);
        set(new Contact(standIn.email()), true);
        passwordHash = null;
        disabled = true;
        hasSecondFactor = false;
        describe(new Preferences(standIn.name(), standIn.language()));
    }

    private void index() {
        searchText = Search.ofPerson(name, email, phone);
    }
}
