package io.muster.people.member;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Contact;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "member")
@IdClass(Membership.Key.class)
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class Membership {
    public static final class Key implements Serializable {
        private long organizationId;
        private long accountId;

        public Key() {}

        Key(long organizationId, long accountId) {
            this.organizationId = organizationId;
            this.accountId = accountId;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.organizationId == organizationId && key.accountId == accountId;
        }

        @Override
        public int hashCode() {
            return Objects.hash(organizationId, accountId);
        }
    }

    @Id
    @Column(name = "organization_id")
    private long organizationId;

    @Id
    @Column(name = "account_id")
    private long accountId;

    @Enumerated(EnumType.STRING)
    private MemberStatus status;

    @Enumerated(EnumType.STRING)
    private Acceptance acceptance;

    private boolean door;
    private @Nullable String note;

    @Column(name = "given_name")
    private @Nullable String givenName;

    /** With a space between them. */
    @Column(name = "other_contacts")
    private @Nullable String otherContacts;

    @Column(name = "given_contact")
    private @Nullable String givenContact;

    @Column(name = "birth_date")
    private @Nullable String sealedBirthDate;

    @Column(name = "birth_date_erased")
    private boolean birthDateErased;

    /** ISO text. */
    @Column(name = "blocked_until")
    private @Nullable String blockedUntil;

    @Column(name = "joined_at")
    private @Nullable Instant joinedAt;

    @Column(name = "was_invited")
    private boolean wasInvited;

    protected Membership() {}

    long organizationId() {
        return organizationId;
    }

    MemberStatus status() {
        return status;
    }

    void requireActive() {
        if (status != MemberStatus.ACTIVE) {
            throw Refusal.of(RefusalCode.ONLY_INVITED);
        }
    }

    void setRole(Role role) {
        requireActive();
        door = role == Role.DOOR;
    }

    void setAccepted(boolean accepted) {
        requireActive();
        acceptance = accepted ? Acceptance.ACCEPTED : Acceptance.TURNED_AWAY;
    }

    void describe(@Nullable String note, @Nullable String sealedBirthDate) {
        this.note = note;
        this.sealedBirthDate = sealedBirthDate;
    }

    @Nullable
    String sealedBirthDate() {
        return sealedBirthDate;
    }

    /** Their own word, which is taken only if there has never been a date. Else a minimum age would be a formality. */
    void declareBirthDate(@Nullable String sealedDate) {
        if (sealedBirthDate != null || birthDateErased) {
            throw Refusal.of(RefusalCode.BIRTH_DATE_KNOWN);
        }
        sealedBirthDate = sealedDate;
    }

    @Nullable
    LocalDate blockedUntil() {
        return blockedUntil == null ? null : LocalDate.parse(blockedUntil);
    }

    void blockUntil(@Nullable LocalDate lastDay) {
        blockedUntil = lastDay == null ? null : lastDay.toString();
    }

    /** The last five are kept. */
    void alsoListedAs(Contact contact) {
        otherContacts = Stream.concat(Stream.of(contact.value()), OtherContacts.in(otherContacts).stream())
                .distinct()
                .limit(OtherContacts.MOST)
                .collect(Collectors.joining(" "));
    }

    /** A member's note is the organization's own, and is there again if they come back. Of an invitation nothing stays. */
    void end(boolean ownWish) {
        note = status == MemberStatus.ACTIVE ? note : null;
        givenName = null;
        givenContact = null;
        otherContacts = null;
        status = ownWish ? MemberStatus.LEFT : MemberStatus.REMOVED;
        acceptance = ownWish ? acceptance : Acceptance.TURNED_AWAY;
        door = false;
        birthDateErased |= sealedBirthDate != null;
        sealedBirthDate = null;
    }

    OwnMemberships.MemberData export(
            @Nullable LocalDate birthDate,
            List<MemberAnswers.GivenAnswer> answers,
            List<MemberHistory.MemberChange> history,
            List<OwnMemberships.OwnQualification> qualifications) {
        return new OwnMemberships.MemberData(
                organizationId,
                status,
                acceptance == Acceptance.ACCEPTED,
                door,
                joinedAt,
                note,
                birthDate,
                givenName,
                givenContact,
                OtherContacts.in(otherContacts),
                answers,
                history,
                blockedUntil(),
                qualifications);
    }
}
