package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import io.muster.notification.notice.MemberMessages;
import io.muster.people.member.Member;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberTags;
import io.muster.people.member.Questions;
import io.muster.people.member.Welcomes;
import io.muster.people.organization.RuleBook;
import io.muster.people.qualification.Qualifications;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.people.selection.MemberSteps;
import io.muster.people.team.Teams;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Formats;
import io.muster.web.Option;
import io.muster.web.admin.MemberView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.event.ValueChangeEvent;
import jakarta.inject.Inject;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The list of members, and steps on those that are ticked. A step on all is for those that the list had when it was drawn. */
public abstract class MemberListPage extends OrganizationPage {

    private static final int NAMED = 20;

    static final class StepForm extends Form {
        public final Map<Long, Boolean> ticked = new HashMap<>();
        public boolean all;
        public String tag = "";
        public @Nullable Long teamId;
        public String text = "";
    }

    final StepForm stepForm = new StepForm();

    static final class MessageForm extends Form {
        public String subject = "";
        public String text = "";
    }

    MessageForm messageForm = new MessageForm();

    private MemberView view = new MemberView(new TreeMap<>(), List.of());
    private @Nullable MemberColumns offered;
    private MemberSearch.@Nullable Listed listed;
    private Map<Long, Map<Long, String>> given = Map.of();
    private @Nullable Integer target;
    private List<Long> chosen = List.of();
    private String names = "";
    private MemberSteps.@Nullable Step asked;
    private MemberMessages.@Nullable Audience audience;

    @Inject
    MemberSearch search;

    @Inject
    MemberSteps steps;

    @Inject
    MemberMessages messages;

    @Inject
    MemberAnswers answers;

    @Inject
    MemberTags tags;

    @Inject
    Teams teams;

    @Inject
    Questions questions;

    @Inject
    Qualifications qualifications;

    @Inject
    RuleBook rules;

    @Inject
    Formats formats;

    private final Pager<Member> list = pager(paging -> {
        Page<Long> ids = requireNonNull(listed).pages().apply(paging);
        given = columns().stream().anyMatch(column -> column.key().startsWith("answer:"))
                ? answers.ofAll(caller(), organizationId, ids.items())
                : Map.of();
        return search.read(caller(), organizationId, ids);
    });

    @Override
    protected void prepare(Fields address) {
        view = MemberView.in(address);
    }

    @Override
    protected void refresh() {
        target = rules.of(organizationId).targetMinutes();
        offered = new MemberColumns(
                owner(),
                texts,
                formats,
                jobReader.zoneOf(organizationId).orElse(ZoneOffset.UTC),
                target != null,
                teams.list(caller(), organizationId),
                tags.inUse(caller(), organizationId),
                questions.readableBy(caller(), organizationId),
                qualifications.of(organizationId));
        try {
            listed = search.all(caller(), organizationId, view.filter(), view.sort());
        } catch (Refusal refusal) {
            if (refusal.code() != RefusalCode.INVALID_INPUT) {
                throw refusal;
            }
            // As a bookmark whose question has been deleted. To leave that out would list too many for a step.
            say(FacesMessage.SEVERITY_ERROR, texts.of("filterUnknown"));
            listed = search.all(caller(), organizationId, MemberFilter.of(List.of()), null);
        }
        super.refresh();
    }

    /** Runs before the rows' own boxes are read, so one that was unticked afterwards stays out. */
    public void tickAll(ValueChangeEvent event) {
        requireNonNull(listed)
                .accountIds()
                .forEach(id -> stepForm.ticked.put(id, Boolean.TRUE.equals(event.getNewValue())));
    }

    public void step(MemberSteps.Step step) {
        make(step, selected());
    }

    /** Shows whom a step is for, if it cannot be taken back. */
    public void ask(MemberSteps.Step step) {
        choose();
        asked = step;
        askAgain(texts.of("sure"));
    }

    public void confirm() {
        make(requireNonNull(asked), chosen);
    }

    private void make(MemberSteps.Step step, List<Long> ids) {
        MemberSteps.StepResult result = steps.make(
                caller(),
                organizationId,
                new MemberSteps.MemberStep(
                        MemberFilter.of(ids),
                        step,
                        step.needsTag() ? stepForm.tag : null,
                        step.needsTeam() ? stepForm.teamId : null,
                        step.answers() ? stepForm.text : null));
        discard();
        untick();
        stepForm.text = step.answers() ? "" : stepForm.text;
        Welcomes.Welcomed welcomed = result.welcomed();
        done(
                result.count() == 0
                        ? texts.of("stepped.nobody." + step)
                        : welcomed == null
                                ? texts.of("stepped." + step, result.count())
                                : texts.of("stepped.WELCOME", welcomed.mailed() + welcomed.texted(), welcomed.slips()));
    }

    /** Shows whom a message would reach, before it is written. */
    public void compose() {
        choose();
        audience = messages.audience(caller(), organizationId, MemberFilter.of(chosen));
    }

    public void send() {
        MemberMessages.Audience told = messages.write(
                caller(),
                organizationId,
                new MemberMessages.MemberMessage(MemberFilter.of(chosen), messageForm.subject, messageForm.text));
        messageForm = new MessageForm();
        discard();
        untick();
        done(texts.of("written", told.recipients(), told.reached()));
    }

    public void discard() {
        chosen = List.of();
        asked = null;
        audience = null;
    }

    public void merge() {
        List<Long> two = selected();
        if (two.size() != 2) {
            say(FacesMessage.SEVERITY_ERROR, texts.of("tickTwo"));
        } else {
            goTo(addressOf("merge", two.get(0)) + "&twin=" + two.get(1));
        }
    }

    public MemberView view() {
        return view;
    }

    public MemberColumns offered() {
        return requireNonNull(offered);
    }

    public List<MemberColumns.Column> columns() {
        return offered().chosen(view.columns());
    }

    public String cell(Member member, MemberColumns.Column column) {
        return column.cell().apply(member, given.getOrDefault(member.accountId(), Map.of()));
    }

    /** The narrowings that one tap gives, each with its name. */
    public List<Option> shortcuts() {
        return Stream.of(
                        new Option("", texts.of("everybody")),
                        new Option("accepted=false", texts.of("applicants")),
                        new Option("accepted=true&underTarget=true", texts.of("underTarget")),
                        new Option("hasLoggedIn=false", texts.of("neverLoggedIn")))
                .filter(shortcut -> target != null || !shortcut.value().contains("underTarget"))
                .toList();
    }

    /** Marks the column that the list is sorted by. */
    public String arrowOf(String key) {
        return view.sort().equals(key) ? " ↑" : view.sort().equals("-" + key) ? " ↓" : "";
    }

    public boolean hasTarget() {
        return target != null;
    }

    public List<Option> teamsToMoveTo() {
        return Option.ofTeams(texts.of("chooseOne"), offered().teams());
    }

    public int count() {
        return requireNonNull(listed).accountIds().size();
    }

    /** Those whom the open message or question is for. */
    public List<Long> chosen() {
        return chosen;
    }

    /** The first of them. */
    public String names() {
        return names;
    }

    public MemberSteps.@Nullable Step asked() {
        return asked;
    }

    public MemberMessages.@Nullable Audience audience() {
        return audience;
    }

    /** This page, to which a view's query is added. */
    public String address() {
        return "/admin/members?organization=" + organizationId;
    }

    public String download() {
        return "/admin/download?members=" + organizationId + view.query();
    }

    public Pager<Member> list() {
        return list;
    }

    /** Ticks on the list's other pages count too. */
    private List<Long> selected() {
        List<Long> ids = requireNonNull(listed).accountIds().stream()
                .filter(id -> stepForm.ticked.getOrDefault(id, false))
                .toList();
        if (ids.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        return ids;
    }

    private void choose() {
        discard();
        chosen = selected();
        names =
                search
                        .read(
                                caller(),
                                organizationId,
                                new Page<>(chosen.stream().limit(NAMED).toList(), null))
                        .items()
                        .stream()
                        .map(Member::name)
                        .collect(Collectors.joining(", ", "", chosen.size() > NAMED ? " …" : ""));
    }

    private void untick() {
        stepForm.ticked.clear();
        stepForm.all = false;
    }
}
