package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import io.muster.attendance.roster.Removals;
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
import io.muster.platform.Right;
import io.muster.platform.http.Unchanged;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.web.Form;
import io.muster.web.Formats;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One member: their work, role, details, answers and history, and a way in for them. */
@Named
@ViewScoped
@AdminView("/admin/member")
@OpenTo(Right.READ)
public class MemberPage extends MemberWorkPage {
    static final class DetailsForm extends Form {
        public String name = "";
        public String phone = "";
        public String email = "";
        public String note = "";
        public String tags = "";
        public @Nullable LocalDate birthDate;
        public @Nullable LocalDate blockedUntil;
    }

    final DetailsForm details = new DetailsForm();

    /** The answer to one question. */
    public static final class AnswerForm extends Form {
        public String value = "";
    }

    /** A change in words. */
    public record HistoryRow(Instant at, String what, String actor) {}

    private @Nullable Member member;
    private List<MemberAnswers.GivenAnswer> given = List.of();
    final GrantForm grantForm = new GrantForm();
    private final Map<Long, AnswerForm> answerForms = new HashMap<>();
    private List<Option> qualifications = List.of();
    private List<JobDetails> coming = List.of();
    private boolean onlyOurs;
    private String link = "";

    @Inject
    Members members;

    @Inject
    Formats formats;

    @Inject
    Removals removals;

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

    private final Pager<HistoryRow> rows = pagerWith(
            Right.MEMBERS,
            paging -> history.of(caller(), organizationId, id, paging).map(this::rowOf));

    @Override
    protected void refresh() {
        link = "";
        member = members.get(caller(), organizationId, id);
        given = may(Right.PLAN) ? answers.of(caller(), organizationId, id) : List.of();
        onlyOurs = may(Right.ORGANIZE) && loginLinks.isOnlyTheirs(organizationId, id);
        coming = !may(Right.MEMBERS)
                ? List.of()
                : jobReader
                        .get(removals.comingShifts(caller(), organizationId, id).stream()
                                .map(SignUpDetails::jobId)
                                .collect(Collectors.toSet()))
                        .stream()
                        .sorted(JobDetails.BY_START)
                        .toList();
        details.follow(name -> name.equals("tags") ? String.join(", ", member().tags()) : Form.valueIn(member(), name));
        given.forEach(answer -> formOf(answer).follow(answer));
        qualifications = known.of(organizationId).stream()
                .map(one -> new Option(String.valueOf(one.id()), one.name()))
                .toList();
        super.refresh();
    }

    public void save() {
        ObjectNode changes = details.changes();
        if (changes.has("tags")) {
            Texts.listed(details.tags, whole -> false).forEach(changes.putArray("tags")::add);
        }
        edits.edit(
                caller().provided(Unchanged.inFields(member(), changes)),
                organizationId,
                id,
                changes,
                visit.language());
        details.forgetShown();
        done(texts.of("done.saved"));
    }

    public void saveAnswers() {
        var changed = new HashMap<String, @Nullable String>();
        given.stream()
                .filter(answer -> formOf(answer).changed("value"))
                .forEach(answer -> changed.put(String.valueOf(answer.question().id()), formOf(answer).value));
        LocalDate born = member().birthDate();
        answers.change(caller(), organizationId, id, new MemberAnswers.AnswerChanges(changed));
        done(texts.of("done.saved"));
        if (born != null && !born.equals(member().birthDate())) {
            say(FacesMessage.SEVERITY_WARN, texts.of("birthDateFollowed", formats.format("pattern.date", born)));
        }
    }

    public void setRole(String role) {
        edits.edit(caller(), organizationId, id, Json.parse(new byte[0]).put("role", role), visit.language());
        if (losesOwnRights()) {
            goTo("/");
        } else {
            done(texts.of("roleSet", member().name(), texts.of("role." + role)));
        }
    }

    public void accept(boolean accepted) {
        edits.edit(caller(), organizationId, id, Json.parse(new byte[0]).put("accepted", accepted), visit.language());
        done(texts.of("done.saved"));
    }

    public void grant() {
        memberQualifications.grant(
                caller(),
                organizationId,
                id,
                requireNonNull(grantForm.qualification),
                new MemberQualifications.Validity(grantForm.lastValidDay()));
        grantForm.validUntil = null;
        grantForm.noEnd = false;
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

    public List<JobDetails> coming() {
        return coming;
    }

    public String comingInWords() {
        return coming.stream()
                .limit(10)
                .map(job -> job.title() + ", " + formats.when(job))
                .collect(Collectors.joining("; ", "", coming.size() > 10 ? " …" : ""));
    }

    public void remove(boolean freeShifts) {
        removals.remove(caller(), organizationId, id, freeShifts);
        doneAt(losesOwnRights() ? "/" : "/admin/members", "removed");
    }

    public boolean mayRemove() {
        return may(member().onTheStaff() ? Right.ORGANIZE : Right.MEMBERS);
    }

    public boolean mayChange(MemberAnswers.GivenAnswer answer) {
        return may(answer.question().locked() && answer.value() != null ? Right.ORGANIZE : Right.MEMBERS);
    }

    public String choicesOf(Question question) {
        return texts.of("someOf", String.join("; ", question.options()));
    }

    public boolean losesOwnRights() {
        return id == caller().accountId() && !caller().administrator();
    }

    @Override
    public Member member() {
        return requireNonNull(member);
    }

    public List<MemberAnswers.GivenAnswer> given() {
        return given;
    }

    public AnswerForm formOf(MemberAnswers.GivenAnswer answer) {
        return answerForms.computeIfAbsent(answer.question().id(), question -> new AnswerForm());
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

    public Pager<HistoryRow> rows() {
        return rows;
    }

    private String numberIn(String action, String number) {
        return switch (action) {
            case "team" -> teamNamed(number);
            case "handed-out", "taken-back" -> perkNamed(number);
            case "credited" -> formats.minutes(Long.parseLong(number));
            case "merged" -> "#" + number;
            default -> nameOf(number);
        };
    }

    private HistoryRow rowOf(MemberHistory.MemberChange change) {
        String detail = Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(change.detail())
                .map(word -> word.matches("-?\\d+")
                        ? numberIn(change.action(), word)
                        : texts.orElse(
                                "role." + word, texts.orElse("how." + word, texts.orElse("label." + word, word))))
                .collect(Collectors.joining(", "));
        Long actorId = change.actorId();
        // Of somebody who is only invited, the account's own name is not for this page.
        String actor = actorId == null
                ? "Muster"
                : actorId == id ? member().name() : accounts.profile(actorId).label();
        return new HistoryRow(
                change.at(),
                texts.of(
                        "history.member."
                                + (change.action().equals("team")
                                                && !change.detail().contains(" ")
                                        ? "left-team"
                                        : change.action()),
                        detail),
                actor);
    }

    public List<String> roles() {
        return Stream.of("worker", "door", "dispatcher", "bookkeeper", "coordinator")
                .filter(this::hasUseFor)
                .toList();
    }
}
