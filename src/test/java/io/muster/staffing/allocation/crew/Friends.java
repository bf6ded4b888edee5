package io.muster.staffing.allocation.crew;

import io.muster.testing.Client;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;

/** A crew that has gathered, with its leader first. */
public record Friends(List<Client> members, long id, String token) {
    public static Friends gather(long job, List<Client> members) {
        Reply crew = members.get(0).post("/jobs/" + job + "/crews").expect(201);
        members.forEach(member ->
                member.post("/crews/join", Map.of("token", crew.text("token"))).expect(200));
        return new Friends(members, crew.id(), crew.text("token"));
    }

    public Client leader() {
        return members.get(0);
    }

    public String path() {
        return "/crews/" + id;
    }

    public Reply signUp(boolean waitlist) {
        return leader().post(path() + "/sign-up", Map.of("waitlist", waitlist));
    }

    public List<String> states() {
        return leader().get(path())
                .expect(200)
                .json()
                .get("members")
                .valueStream()
                .map(member -> member.path("status").asString("none"))
                .map(state -> state.isEmpty() ? "none" : state)
                .toList();
    }
}
