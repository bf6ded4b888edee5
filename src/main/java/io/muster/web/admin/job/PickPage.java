package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import io.muster.attendance.roster.Rosters;
import io.muster.people.account.Accounts;
import io.muster.people.member.Member;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.MemberTags;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.allocation.Placements;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.planning.Candidates;
import io.muster.staffing.planning.UrgentCalls;
import io.muster.staffing.signup.CallStore;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds people for a job: to take free places, to replace others, or by an urgent call. */
@Named
@ViewScoped
@AdminView("/admin/pick")
@Lane(Workload.REPORTS)
@OpenTo(Right.PLAN)
public class PickPage extends JobPage {
    static final class PickForm extends Form {
        public String search = "";
        public String tag = "";
        public String text = "";

        /** By account. */
        public Map<Long, Boolean> ticked = new LinkedHashMap<>();

        /** By sign-up. */
        public Map<Long, Boolean> leaving = new HashMap<>();
    }

    static final class OverrideForm extends Form {
        public String reason = "";
    }

    final PickForm form = new PickForm();
    final OverrideForm overrideForm = new OverrideForm();

    /** Somebody whom the search finds, and who is no candidate. */
    public record Other(
            long id,
            String name,
            @Nullable String phone,
            @Nullable String email,
            List<Objection> objections) {}

    private final Map<Long, Member> seen = new HashMap<>();
    private Map<Long, String> replaceable = Map.of();
    private List<Member> rows = List.of();
    private List<Other> others = List.of();
    private List<Option> tags = List.of();
    private CallStore.@Nullable Call running;
    private @Nullable Other barred;
    private final Set<Long> unconfirmed = new HashSet<>();
    private boolean fromBoard;

    @Inject
    Candidates candidates;

    @Inject
    MemberSearch members;

    @Inject
    MemberTags memberTags;

    @Inject
    Rosters rosters;

    @Inject
    Placements placements;

    @Inject
    UrgentCalls calls;

    @Inject
    Accounts accounts;

    @Inject
    Eligibility eligibility;

    private final Pager<Member> free = pager(30, paging -> {
        Page<Member> page = candidates.of(caller(), jobId, narrowed(), null, paging);
        page.items().forEach(member -> seen.put(member.accountId(), member));
        // Whoever is ticked stays in sight, whatever is searched for next.
        List<Long> listed = page.items().stream().map(Member::accountId).toList();
        rows = Stream.concat(
                        tickedIn(form.ticked).stream()
                                .filter(id -> !listed.contains(id))
                                .map(seen::get),
                        page.items().stream())
                .toList();
        return page;
    });

    @Override
    long jobIdIn(Fields address) {
        return address.textOrNull("id") == null
                ? rosters.get(caller(), address.id("replace")).jobId()
                : address.id("id");
    }

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        fromBoard = address.text("from").equals("board");
        replaceable = new TreeMap<>(rosters.workerNames(
                caller(),
                jobId,
                address.parse(
                                "replace",
                                ids -> Splitter.on(',')
                                        .splitToStream(ids)
                                        .map(Long::valueOf)
                                        .toList())
                        .orElse(List.of())));
        replaceable.keySet().forEach(id -> form.leaving.put(id, true));
        replaceable.keySet().stream()
                .filter(id -> !formats.isPast(jobReader.get(jobId).startsAt()) && !hasConfirmed(id))
                .forEach(unconfirmed::add);
        tags = Stream.concat(
                        Stream.of(new Option("", texts.of("whichever"))),
                        memberTags.inUse(caller(), jobReader.organizationOf(jobId)).stream()
                                .map(tag -> new Option(tag, tag)))
                .toList();
    }

    @Override
    protected void refresh() {
        super.refresh();
        running = calls.on(caller(), jobId).stream()
                .filter(call -> call.endedAt() == null)
                .findAny()
                .orElse(null);
        others = form.search.isBlank() ? List.of() : findOthers();
    }

    public void place() {
        List<Long> ticked = tickedIn(form.ticked);
        if (ticked.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        place(ticked, false);
    }

    /** If a rule bars the worker, the page says which, and asks for a reason. */
    public void pick(Other worker) {
        Other now = assessed(List.of(worker)).get(0);
        barred = now.objections().stream().anyMatch(objection -> objection.rule() != null) ? now : null;
        if (barred == null) {
            place(List.of(worker.id()), false);
        }
    }

    public void override() {
        Other shown = requireNonNull(barred);
        barred = assessed(List.of(shown)).get(0);
        Objection.requireSame(shown.objections(), barred.objections());
        place(List.of(shown.id()), true);
    }

    /** Those who are ticked, or else all whom the filter finds. */
    public void call() {
        List<Long> ticked = tickedIn(form.ticked);
        naming(() -> {
            UrgentCalls.Called called = calls.call(
                    caller(),
                    jobId,
                    new UrgentCalls.NewCall(
                            ticked.isEmpty() ? narrowed() : MemberFilter.of(ticked),
                            form.text,
                            tickedIn(form.leaving)));
            String gone = namesOf(tickedIn(form.leaving));
            replaceable = Map.of();
            form.leaving.clear();
            form.ticked.clear();
            done((called.recipients() == 0 ? texts.of("allCalledAlready") : texts.of("told", called.recipients()))
                    + (gone.isEmpty() ? "" : " " + texts.of("offTheJob", gone)));
        });
    }

    public void endCall() {
        calls.end(caller(), jobId, requireNonNull(running).id());
        done(texts.of("history.job.call-ended"));
    }

    public List<Map.Entry<Long, String>> replaceable() {
        return List.copyOf(replaceable.entrySet());
    }

    public Pager<Member> free() {
        return free;
    }

    public List<Member> rows() {
        return rows;
    }

    public List<Other> others() {
        return others;
    }

    public List<Option> tags() {
        return tags;
    }

    public CallStore.@Nullable Call running() {
        return running;
    }

    public @Nullable Other barred() {
        return barred;
    }

    private void place(List<Long> workerIds, boolean override) {
        List<Long> leaving = tickedIn(form.leaving);
        readJob();
        int surplus = Math.max(0, job().capacity() - job().remaining() - job().needed());
        if (leaving.size() - surplus > workerIds.size()) {
            say(FacesMessage.SEVERITY_ERROR, texts.of("tooFewTicked", leaving.size() - surplus, workerIds.size()));
            return;
        }
        naming(() -> {
            placements.place(
                    caller(),
                    jobId,
                    new Placements.Placement(workerIds, leaving, override ? overrideForm.reason : null, override));
            doneAt(fromBoard ? "/admin/board" : "/admin/job?id=" + jobId, leaving.isEmpty() ? "added" : "replaced");
        });
    }

    /** Not if somebody who is to be replaced has just said that they are coming, or is off the job already. A refusal about one of several people says which. */
    private void naming(Runnable step) {
        List<Long> coming = tickedIn(form.leaving).stream()
                .filter(id -> unconfirmed.contains(id) && hasConfirmed(id))
                .toList();
        List<Long> gone = tickedIn(form.leaving).stream()
                .filter(id -> !rosters.get(caller(), id).status().occupiesPlace())
                .toList();
        if (!coming.isEmpty() || !gone.isEmpty()) {
            List<Long> changed = coming.isEmpty() ? gone : coming;
            changed.forEach(id -> form.leaving.put(id, false));
            unconfirmed.removeAll(changed);
            askAgain(texts.of(coming.isEmpty() ? "goneMeanwhile" : "confirmedMeanwhile", namesOf(changed)));
            refresh();
            return;
        }
        try {
            step.run();
        } catch (Refusal refusal) {
            if (!(refusal.facts().get("workerId") instanceof Long id)) {
                throw refusal;
            }
            say(
                    FacesMessage.SEVERITY_ERROR,
                    texts.of("atDoor.refused", accounts.profile(id).label(), sentenceFor(refusal)));
            form.ticked.remove(id);
            refresh();
        }
    }

    private String namesOf(List<Long> signUpIds) {
        return signUpIds.stream().map(replaceable::get).collect(Collectors.joining(", "));
    }

    private boolean hasConfirmed(long signUpId) {
        return rosters.get(caller(), signUpId).confirmedAt() != null;
    }

    private MemberFilter narrowed() {
        return MemberFilter.finding(form.search, MemberStatus.ACTIVE).tagged(Form.orNull(form.tag));
    }

    private List<Other> findOthers() {
        var few = new Paging(30, null);
        Page<Other> found = caller().administrator()
                ? accounts.search(caller(), form.search, few)
                        .map(account ->
                                new Other(account.id(), account.name(), account.phone(), account.email(), List.of()))
                : members.list(caller(), job().organizationId(), narrowed(), null, few)
                        .map(member -> new Other(
                                member.accountId(), member.name(), member.phone(), member.email(), List.of()));
        return assessed(found.items().stream()
                .filter(one -> rows.stream().noneMatch(row -> row.accountId() == one.id()))
                .toList());
    }

    private List<Other> assessed(List<Other> people) {
        readJob();
        Assessment assessment =
                eligibility.preview(job(), people.stream().map(Other::id).toList());
        return people.stream()
                .map(one -> new Other(
                        one.id(),
                        one.name(),
                        one.phone(),
                        one.email(),
                        assessment
                                                .facts()
                                                .get(Bookings.class)
                                                .signUpFor(jobId, one.id())
                                                .isPresent()
                                        && assessment.unmet(job(), one.id()).isEmpty()
                                ? List.of(Objection.of(Refusal.of(RefusalCode.ALREADY_SIGNED_UP)))
                                : assessment.allObjections(job(), one.id(), null).stream()
                                        .map(Objection::of)
                                        .toList()))
                .toList();
    }

    private static List<Long> tickedIn(Map<Long, Boolean> boxes) {
        return List.copyOf(Maps.filterValues(boxes, Boolean.TRUE::equals).keySet());
    }
}
