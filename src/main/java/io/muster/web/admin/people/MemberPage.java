package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import io.muster.people.account.Accounts;
import io.muster.people.member.LoginLinks;
import io.muster.people.member.Member;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberHistory;
import io.muster.people.member.MemberQualifications;
import io.muster.people.member.Members;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.json.Json;
import io.muster.web.Fields;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One member: their role, details, answers and history, and a way in for them. */
@Named
@ViewScoped
@AdminView("/admin/member")
public class MemberPage extends OrganizationPage {
    private static final List<String> FIELDS = List.of("name", "phone", "email", "note", "birthDate", "blockedUntil");

    /** A change in words. */
    public record Line(Instant at, String what, String actor) {}

    private long id;
    private @Nullable Member member;
    private List<MemberAnswers.GivenAnswer> given = List.of();
    private Map<String, Object> shown = Map.of();
    private List<Option> qualifications = List.of();
    private boolean onlyOurs;
    private String link = "";

    @Inject
    Members members;

    @Inject
    MemberEdits edits;

    @Inject
    MemberAnswers answers;

    @Inject
    MemberHistory history;

    @Inject
    LoginLinks loginLinks;

    @Inject
    Accounts accounts;

    @Inject
    Qualifications known;

    @Inject
    MemberQualifications memberQualifications;

    private final Pager<Line> lines =
            pager(paging -> history.of(caller(), organizationId, id, paging).map(this::lineOf));

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
    }

    @Override
    protected void refresh() {
        link = "";
        member = members.get(caller(), organizationId, id);
        given = answers.of(caller(), organizationId, id);
        onlyOurs = loginLinks.isOnlyTheirs(organizationId, id);
        var stored = new Fields();
        stored.set("name", member.name());
        stored.set("phone", member.phone());
        stored.set("email", member.email());
        stored.set("note", member.note());
        stored.set("birthDate", member.birthDate());
        given.forEach(answer -> stored.set(answer.question().field(), answer.value()));
        stored.set("blockedUntil", member.blockedUntil());
        shown = form.follow(shown, stored);
        qualifications = known.of(organizationId).stream()
                .map(one -> new Option(String.valueOf(one.id()), one.name()))
                .toList();
        super.refresh();
    }

    public void save() {
        ObjectNode changes = form.changedSince(shown, FIELDS);
        Stream.of("birthDate", "blockedUntil")
                .filter(changes::has)
                .forEach(day ->
                        changes.put(day, form.date(day).map(LocalDate::toString).orElse(null)));
        edits.edit(caller(), organizationId, id, changes, visit.language());
        done(texts.of("done.saved"));
    }

    public void saveAnswers() {
        List<Question> changed = given.stream()
                .map(MemberAnswers.GivenAnswer::question)
                .filter(question -> !form.text(question.field()).equals(shown.get(question.field())))
                .toList();
        answers.change(caller(), organizationId, id, new MemberAnswers.AnswerChanges(form.answersTo(changed)));
        done(texts.of("done.saved"));
    }

    public void setRole(String role) {
        edits.edit(caller(), organizationId, id, Json.parse(new byte[0]).put("role", role), visit.language());
        if (losesOwnRights()) {
            goTo("/");
        } else {
            done(texts.of("roleSet", member().name(), texts.of("role." + role)));
        }
    }

    public void grant() {
        memberQualifications.grant(
                caller(),
                organizationId,
                id,
                form.id("qualification"),
                new MemberQualifications.Validity(form.lastValidDay()));
        form.clear("validUntil", "noEnd");
        done(texts.of("done.saved"));
    }

    public void revoke(long qualificationId) {
        memberQualifications.revoke(caller(), organizationId, id, qualificationId);
        done(texts.of("done.removed"));
    }

    public List<Option> qualifications() {
        return qualifications;
    }

    public String nameOf(String qualificationId) {
        return qualifications.stream()
                .filter(option -> option.value().equals(qualificationId))
                .map(Option::label)
                .findAny()
                .orElse("#" + qualificationId);
    }

    public void issueLink() {
        String url = loginLinks.issue(caller(), organizationId, id).url();
        done(texts.of("done.created"));
        link = url;
    }

    public void remove() {
        edits.end(caller(), organizationId, id);
        doneAt(losesOwnRights() ? "/" : "/admin/members", "removed");
    }

    public boolean losesOwnRights() {
        return id == caller().accountId() && !caller().administrator();
    }

    public Member member() {
        return requireNonNull(member);
    }

    public List<MemberAnswers.GivenAnswer> given() {
        return given;
    }

    /** With the stored answer, also if the question no longer offers it. */
    public List<Option> optionsOf(MemberAnswers.GivenAnswer answer) {
        boolean yesOrNo = answer.question().type() == QuestionDraft.QuestionType.YES_NO;
        return Streams.concat(
                        Stream.of(""),
                        yesOrNo ? Stream.of("yes", "no") : answer.question().options().stream(),
                        Stream.ofNullable(answer.value()))
                .distinct()
                .map(value -> new Option(value, value.isEmpty() ? texts.of("none") : yesOrNo ? texts.of(value) : value))
                .toList();
    }

    /** Whether the account is the organization's alone, so that its coordinators may mend it and let its worker in. */
    public boolean onlyOurs() {
        return onlyOurs;
    }

    /** A new login link, until the next action. */
    public String link() {
        return link;
    }

    public Pager<Line> lines() {
        return lines;
    }

    private Line lineOf(MemberHistory.MemberChange change) {
        String detail = Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(change.detail())
                .map(word -> word.matches("\\d+")
                        ? nameOf(word)
                        : texts.orElse(
                                "role." + word, texts.orElse("how." + word, texts.orElse("label." + word, word))))
                .collect(Collectors.joining(", "));
        Long actorId = change.actorId();
        // Of somebody who is only invited, the account's own name is not for this page.
        String actor = actorId == null
                ? "Muster"
                : actorId == id ? member().name() : accounts.profile(actorId).label();
        return new Line(change.at(), texts.of("history.member." + change.action(), detail), actor);
    }
}
