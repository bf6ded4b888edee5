package io.muster.people.member;

import io.muster.people.qualification.Grant;
import io.muster.platform.Precondition;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of an organization's people, as its coordinators see them. Of somebody who is only invited, they see the name and the contact that they gave.
 *
 * @param accepted false for an applicant, who sees no members-only job
 * @param blockedUntil the last day of a block, which may have passed
 * @param proven whether the account has proven an address or a number
 * @param otherContacts numbers and addresses that lists have given for them, and that the account does not have
 * @param hasLoggedIn false for an account that a coordinator made, and that nobody has been in
 */
public record Member(
        long accountId,
        String name,
        @Nullable String email,
        @Nullable String phone,
        MemberStatus status,
        boolean accepted,
        Role role,
        @Nullable String note,
        @Nullable LocalDate birthDate,
        @Nullable Instant joinedAt,
        boolean proven,
        boolean hasLoggedIn,
        int shiftsWorked,
        int noShows,
        @Nullable LocalDate blockedUntil,
        List<Grant> qualifications,
        @Nullable String externalId,
        List<String> otherContacts)
        implements Precondition.Subject {
    @Override
    public Record editable() {
        return MemberEdits.MemberDraft.of(this);
    }
}
