package io.muster.people.member;

import io.muster.people.qualification.Grant;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of an organization's people, as its coordinators see them. Of somebody who is only invited, they see the name and the contact that they gave.
 *
 * @param blockedUntil the last day of a block, which may have passed
 * @param proven whether the account has proven an address or a number
 * @param hasLoggedIn false for an account that a coordinator made, and that nobody has been in
 */
public record Member(
        long accountId,
        String name,
        @Nullable String email,
        @Nullable String phone,
        MemberStatus status,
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
        @Nullable String externalId) {}
