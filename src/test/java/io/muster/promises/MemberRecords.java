package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Members in every state and role, their answers, join links and login links. */
final class MemberRecords {

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    MemberRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("members");
        coordinator = employer.coordinator();
    }

    void store() {
        long size = question(
                "{\"label\": \"Shirt size\", \"type\": \"choice\", \"required\": true, \"options\": [\"M\", \"L\", \"加大\"]}");
        Map<Long, String> answers = Map.of(
                size,
                "加大",
                question("{\"label\": \"Emergency contact\", \"type\": \"text\"}"),
                "Zoë, 030 1234",
                question("{\"label\": \"Free from\", \"type\": \"date\"}"),
                "2099-02-03",
                question("{\"label\": \"Own car\", \"type\": \"yes-no\"}"),
                "yes");
        recorder.keep("required question", size);
        Client joiner = joinByPoster(answers);
        rolesAndStates(joiner);
        loginLinks(joiner);

        String path = employer.path();
        String member = employer.pathOf(joiner.accountId());
        recorder.ask(coordinator, path + "/questions", path + "/join-links", path + "/coordinators");
        recorder.ask(coordinator, path + "/members", path + "/members?q=muller", path + "/members.csv");
        recorder.ask(coordinator, member, member + "/answers", member + "/history", path + "/changes?limit=500");
        recorder.ask(joiner, "/me/organizations", "/me/channels");
        recorder.askForExport(joiner);
    }

    static void goOnWorking(Reopened data) {
        Employer employer = data.employer("members");
        Client coordinator = employer.coordinator();
        Client anonymous = data.node().anonymous();
        for (String link : List.of("coordinator's login link", "administrator's login link")) {
            Map<String, String> login = Map.of("token", data.kept(link), "password", "a first password");
            Reply entered = anonymous.post("/login-links/confirm", login).expect(201);
            anonymous.as(0, entered.text("token")).get("/me").expect(200);
            anonymous.post("/login-links/confirm", login).expect(400, "invalid-token");
        }

        Map<String, String> answers = Map.of(data.kept("required question"), "L");
        employer.worker()
                .post("/join-links/confirm", Map.of("token", data.kept("used-up poster")))
                .expect(400, "invalid-token");
        employer.worker()
                .post("/join-links/confirm", Map.of("token", data.kept("poster"), "answers", answers))
                .expect(201);
        Client invited = data.as("invited member");
        String member = employer.pathOf(invited.accountId());
        invited.post(member + "/accept").expect(204);
        assertThat(coordinator.get(member).text("status")).isEqualTo("ACTIVE");
        Client joiner = data.as("joiner");
        joiner.patch(employer.pathOf(joiner.accountId()) + "/answers", Map.of("answers", answers))
                .expect(200);
        coordinator
                .delete(employer.path() + "/questions/" + data.id("required question"))
                .expect(204);
        joiner.delete(employer.pathOf(joiner.accountId())).expect(204);
    }

    private long question(String draft) {
        return coordinator
                .post(employer.path() + "/questions", draft)
                .expect(201)
                .id();
    }

    private Client joinByPoster(Map<Long, String> answers) {
        String links = employer.path() + "/join-links";
        String once = coordinator.post(links, Map.of("maxUses", 1)).expect(201).text("token");
        recorder.keep("used-up poster", once);
        recorder.keep(
                "poster",
                coordinator
                        .post(links, Map.of("maxUses", 50, "expiresAt", "2099-01-01T00:00:00Z"))
                        .expect(201)
                        .text("token"));
        var form = new HashMap<String, Object>(Map.of("token", once, "name", "Zoë Müller", "phone", "+4915123456701"));
        form.putAll(Map.of("password", Recorder.PASSWORD, "language", "de", "answers", answers));
        Reply joined =
                recorder.node.anonymous().post("/join-links/confirm", form).expect(201);
        return recorder.keepLogin("joiner", recorder.admin.as(joined.number("accountId"), joined.text("token")));
    }

    private void rolesAndStates(Client joiner) {
        coordinator
                .patch(employer.pathOf(joiner.accountId()), Map.of("note", "Forklift, 叉车", "birthDate", "1990-02-28"))
                .expect(200);
        coordinator
                .patch(employer.pathOf(member("door staff").accountId()), Map.of("role", "door"))
                .expect(200);
        coordinator
                .put(employer.path() + "/coordinators/" + employer.worker().accountId())
                .expect(204);

        Client invited = recorder.person("invited member");
        coordinator
                .post(employer.path() + "/members", Map.of("name", "As we know her", "email", invited.email()))
                .expect(201);
        Client left = member("former member");
        coordinator
                .patch(employer.pathOf(left.accountId()), Map.of("birthDate", "2001-01-01"))
                .expect(200);
        left.delete(employer.pathOf(left.accountId())).expect(204);
        Client removed = member("removed member");
        coordinator.delete(employer.pathOf(removed.accountId())).expect(204);
        coordinator
                .post(employer.path() + "/member-imports", "姓名,手机号,备注,Shirt size\n王伟,+86 138 0013 8000,叉车,M\n")
                .expect(201);
        recorder.askForExport(invited, left, removed);
    }

    /** One that was used, and one each by a coordinator and an administrator that wait. */
    private void loginLinks(Client joiner) {
        String used = link(coordinator, employer.pathOf(joiner.accountId()));
        Reply entered = recorder.node
                .anonymous()
                .post("/login-links/confirm", Map.of("token", used))
                .expect(201);
        recorder.ask(recorder.keepLogin("joiner by link", joiner.as(joiner.accountId(), entered.text("token"))), "/me");

        long added = coordinator
                .post(
                        employer.path() + "/members",
                        Map.of("name", "李娜", "phone", "+8613800138001", "language", "zh-CN"))
                .expect(201)
                .number("accountId");
        recorder.keep("coordinator's login link", link(coordinator, employer.pathOf(added)));
        recorder.keep(
                "administrator's login link",
                link(recorder.admin, "/accounts/" + employer.worker().accountId()));
    }

    private Client member(String name) {
        Client person = recorder.person(name);
        person.post(
                        "/join-links/confirm",
                        Map.of(
                                "token",
                                recorder.secrets.get("poster"),
                                "answers",
                                Map.of(recorder.secrets.get("required question"), "M")))
                .expect(201);
        return person;
    }

    private static String link(Client maker, String owner) {
        return maker.post(owner + "/login-links").expect(201).text("url").replaceFirst(".*token=", "");
    }
}
