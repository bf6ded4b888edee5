package io.muster.people.account;

import io.muster.platform.Appointment;
import io.muster.platform.text.Contact;
import org.jspecify.annotations.Nullable;

/** Fired inside the transaction, with the account locked, for the features that know more about the person. */
public sealed interface AccountEvent {
    long accountId();

    /** Its name, address or number may have changed. */
    record Described(long accountId) implements AccountEvent {}

    /** Its owner has taken another name. A coordinator's correction of a name is not this. */
    record Renamed(long accountId, String formerName) implements AccountEvent {}

    /** {@code appointment} is the role that the invitation gives. */
    record InvitationAccepted(
            long accountId, long organizationId, @Nullable Appointment appointment) implements AccountEvent {}

    /** It has become a coordinator, or is one no longer. {@code introduced} tells whether the other coordinators may see who it is. */
    record Appointed(long accountId, long organizationId, boolean coordinator, boolean introduced, long actorId)
            implements AccountEvent {}

    /** It has no proof, and gets a new password from somebody who does not know the old. Whoever was in it before may be another person. */
    record Reclaimed(long accountId) implements AccountEvent {}

    record PasswordChanged(long accountId, long apiTokens) implements AccountEvent {}

    /** Somebody else has proven the address or the number that it had claimed. */
    record ContactLost(long accountId, Contact contact) implements AccountEvent {}
}
