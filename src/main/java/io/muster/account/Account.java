package io.muster.account;

import io.muster.mail.Recipient;
import io.muster.platform.Refusal;
import io.muster.platform.text.Language;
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

    private String email;

    @Column(name = "email_key")
    private String emailKey;

    private String name;

    @Column(name = "password_hash")
    private @Nullable String passwordHash;

    private boolean administrator;

    private boolean disabled;

    @Column(name = "address_unproven")
    private boolean addressUnproven;

    @Column(name = "search_text")
    private @Nullable String searchText;

    @Enumerated(EnumType.STRING)
    private Language language;

    @Column(name = "created_at")
    private Instant createdAt;

    protected Account() {}

    Account(String email, String name, Language language, @Nullable String passwordHash, Instant createdAt) {
        this.language = language;
        this.email = email;
        this.emailKey = Texts.emailKey(email);
        this.name = name;
        this.passwordHash = passwordHash;
        this.createdAt = createdAt;
        searchText = Search.ofPerson(name, email);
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
        searchText = Search.ofPerson(name, email);
    }

    void revise(AccountEdits.AccountDraft draft) {
        profile().requireNotErased();
        if (!draft.email().equals(email)) {
            email = draft.email();
            addressUnproven = false;
            emailKey = Texts.emailKey(email);
        }
        disabled = draft.disabled();
        describe(new Preferences(draft.name(), language));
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
        return new Profile(id, email, name, language, disabled);
    }

    /** Whether it was made with a link that did not come by mail, so that whoever reads that mailbox may be somebody else. */
    boolean isAddressUnproven() {
        return addressUnproven;
    }

    void setAddressUnproven(boolean unproven) {
        addressUnproven = unproven;
    }

    boolean isAdministrator() {
        return administrator;
    }

    /** The address is asked for as a guard against a wrong id. */
    void requireAnonymisable(String typedEmail) {
        if (!Texts.emailKey(typedEmail).equals(Texts.emailKey(email))) {
            throw Refusal.invalid("email", "must be the address of account " + id);
        } else if (administrator) {
            throw Refusal.conflict("is-administrator", "Remove the account's administrator role first.");
        }
    }

    void anonymise(String typedEmail) {
        requireAnonymisable(typedEmail);
        Recipient standIn = Recipient.gone();
        email = standIn.email();
        emailKey = Texts.emailKey(email);
        passwordHash = null;
        disabled = true;
        describe(new Preferences(standIn.name(), standIn.language()));
    }
}
