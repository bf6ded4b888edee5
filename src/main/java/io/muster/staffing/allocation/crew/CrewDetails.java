package io.muster.staffing.allocation.crew;

import io.muster.staffing.signup.SignUpStatus;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * People who have agreed to work one job together.
 *
 * @param token whoever has it can join
 * @param url the page on which they do
 * @param signedUp from then on, each member has a sign-up of their own
 */
@Schema(name = "Crew")
public record CrewDetails(
        long id, long jobId, long leaderId, String token, String url, boolean signedUp, List<CrewMember> members) {
    /** {@code status} is that of their sign-up with this crew, if there is one. */
    public record CrewMember(
            long accountId, String name, @Nullable SignUpStatus status) {}

    public boolean waits() {
        return members.stream().anyMatch(member -> member.status() == SignUpStatus.WAITLISTED);
    }

    public boolean has(long accountId) {
        return members.stream().anyMatch(member -> member.accountId() == accountId);
    }

    public String leader() {
        return nameOf(leaderId);
    }

    /** The page, on whatever host the site is. */
    public String path() {
        return pathOf(token);
    }

    static String pathOf(String token) {
        return "/crew?token=" + token;
    }

    String nameOf(long accountId) {
        return members.stream()
                .filter(member -> member.accountId() == accountId)
                .map(CrewMember::name)
                .findAny()
                .orElse("");
    }
}
