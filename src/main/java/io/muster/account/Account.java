package io.muster.account;

import io.muster.platform.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "account")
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

    @Column(name = "created_at")
    @SuppressWarnings("UnusedVariable") // read by JPA
    private Instant createdAt;

    protected Account() {}

    Account(String email, String name, @Nullable String passwordHash, Instant createdAt) {
        this.email = email;
        this.emailKey = Texts.emailKey(email);
        this.name = name;
        this.passwordHash = passwordHash;
        this.createdAt = createdAt;
    }

    long id() {
        return id;
    }

    String emailKey() {
        return emailKey;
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
        return new Profile(id, email, name, administrator);
    }
}
