package io.muster.people.member;

import io.muster.people.team.TeamMembers;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Texts;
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
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    /** Never that of a coordinator, who need not be a member. */
    @Enumerated(EnumType.STRING)
    private Role role;

    @Column(name = "arrived_at")
    private @Nullable Instant arrivedAt;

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

    @Column(name = "external_id")
    private @Nullable String externalId;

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

    void setRole(Role next) {
        requireActive();
        role = next == Role.COORDINATOR ? Role.WORKER : next;
    }

    void setAccepted(boolean accepted) {
        requireActive();
        acceptance = accepted ? Acceptance.ACCEPTED : Acceptance.TURNED_AWAY;
    }

    void describe(@Nullable String note, @Nullable String sealedBirthDate) {
        this.note = note;
        this.sealedBirthDate = sealedBirthDate;
    }

    void setBirthDate(@Nullable String sealedDate) {
        sealedBirthDate = sealedDate;
    }

    boolean birthDateErased() {
        return birthDateErased;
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

    /** Takes over what only the twin has, and keeps both notes and the longer block. Returns the twin's key, if it is to be this member's. */
    Optional<String> absorb(Membership twin) {
        note = Texts.tidyOrNull(Texts.shorten(
                Stream.of(note, twin.note).filter(Objects::nonNull).distinct().collect(Collectors.joining("\n")),
                MemberDraft.LONGEST_NOTE));
        blockedUntil = Stream.of(blockedUntil, twin.blockedUntil)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
        arrivedAt = arrivedAt == null ? twin.arrivedAt : arrivedAt;
        acceptance = twin.acceptance == Acceptance.ACCEPTED ? Acceptance.ACCEPTED : acceptance;
        OtherContacts.in(twin.otherContacts).forEach(contact -> alsoListedAs(new Contact(contact)));
        Optional<String> key = Optional.ofNullable(twin.externalId).filter(free -> externalId == null);
        twin.externalId = key.isPresent() ? null : twin.externalId;
        return key;
    }

    OwnMemberships.MemberData export(
            @Nullable LocalDate birthDate,
            List<MemberAnswers.GivenAnswer> answers,
            List<MemberHistory.MemberChange> history,
            List<OwnMemberships.OwnQualification> qualifications,
            List<String> tags,
            List<TeamMembers.InTeam> teams,
            Reliability reliability) {
        return new OwnMemberships.MemberData(
                organizationId,
                status,
                acceptance == Acceptance.ACCEPTED,
                role == Role.DOOR,
                role,
                joinedAt,
                arrivedAt,
                note,
                birthDate,
                givenName,
                givenContact,
                OtherContacts.in(otherContacts),
                answers,
                history,
                blockedUntil(),
                qualifications,
                tags,
                teams,
                reliability);
    }
}
