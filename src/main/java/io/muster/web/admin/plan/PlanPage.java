package io.muster.web.admin.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.muster.notification.notice.RosterMessages;
import io.muster.people.organization.Feature;
import io.muster.people.team.Teams;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.planning.BulkEdits;
import io.muster.staffing.planning.Grid;
import io.muster.staffing.planning.PlanResult;
import io.muster.staffing.planning.Plans;
import io.muster.staffing.planning.Selections;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Formats;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The grid, and steps on many of its jobs. A step is only ever for jobs that the page has shown. */
@Named
@ViewScoped
@AdminView("/admin/plan")
@Lane(value = Workload.REPORTS, methods = "GET")
@Lane(Workload.MESSAGES)
@OpenTo(Right.READ)
public class PlanPage extends PeriodPage {
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class PlanForm extends Form {
        public final Map<Long, Boolean> ticked = new HashMap<>();
        public String scope = TICKED;
        public @Nullable Integer minutes;
        public @Nullable Integer days;

        @NotNull
        public @Nullable Integer capacity;

        @NotNull
        public @Nullable LocalDate copyTo;

        public String subject = "";
        public String text = "";
        public boolean includeWaitlist;
    }

    final PlanForm form = new PlanForm();
    private static final String TICKED = "ticked";
    private static final String ALL = "all";

    private Grid grid = Grid.byLocation(List.of(), List.of());
    private boolean byWorker;
    private String role = "";
    private @Nullable Long teamId;
    private List<Option> roles = List.of();
    private List<Option> teams = List.of();
    private List<PlanResult.LeftJob> left = List.of();
    private @Nullable LocalDate nextDay;
    private String tooMuch = "";

    @Inject
    Teams knownTeams;

    @Inject
    Plans plans;

    @Inject
    BulkEdits edits;

    @Inject
    RosterMessages messages;

    @Inject
    Formats formats;

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        byWorker = address.text("by").equals("worker");
        role = Texts.shorten(Texts.tidy(address.text("role")), 100);
        teamId = address.parse("teamId", Long::valueOf).orElse(null);
        teams = !uses(Feature.TEAMS)
                ? List.of()
                : Option.ofTeams(texts.of("allTeams"), knownTeams.list(caller(), organizationId));
    }

    @Override
    protected void refresh() {
        try {
            List<JobDetails> all = plans.taking(caller(), organizationId, from(), to());
            roles = rolesIn(all);
            grid = plans.grid(all.stream().filter(filterFrom(from())::accepts).toList(), from(), days(), byWorker);
        } catch (Refusal refusal) {
            tooMuch = explained(refusal);
        }
        nextDay = !grid.rows().isEmpty()
                ? null
                : jobReader.list(filterFrom(to().plusDays(1)), new Paging(1, null)).items().stream()
                        .map(JobDetails::date)
                        .findAny()
                        .orElse(null);
    }

    public void openAll() {
        step("opened", jobs -> edits.open(caller(), organizationId, new BulkEdits.PlanStep(jobs)));
    }

    public void close() {
        step("closed", jobs -> edits.close(caller(), organizationId, new BulkEdits.PlanStep(jobs)));
    }

    public void cancel() {
        step("cancelled", jobs -> edits.cancel(caller(), organizationId, new BulkEdits.PlanStep(jobs)));
    }

    public void move() {
        move(false);
    }

    public void showMove() {
        move(true);
    }

    private void move(boolean onlyShow) {
        Map<Long, Instant> seen = selected().stream().collect(Collectors.toMap(JobDetails::id, JobDetails::startsAt));
        attempt(
                "moved",
                jobs -> change(
                        caller(),
                        onlyShow,
                        asking -> edits.move(
                                asking, organizationId, new BulkEdits.PlanMove(jobs, form.days, form.minutes), seen)));
    }

    public void resize() {
        step(
                "resized",
                jobs -> edits.resize(
                        caller(), organizationId, new BulkEdits.PlanResize(jobs, requireNonNull(form.capacity))));
    }

    /** A week's first day goes to the chosen one, whether it has jobs or not. */
    public void copy() {
        LocalDate first = form.scope.equals(ALL) ? from() : selected().get(0).date();
        long days = ChronoUnit.DAYS.between(first, requireNonNull(form.copyTo));
        if (days == 0 || Math.abs(days) > 366) {
            throw Refusal.invalid("copyTo", "must be another day within a year");
        }
        step("copied", jobs -> edits.copy(caller(), organizationId, new BulkEdits.PlanCopy(jobs, (int) days)));
    }

    public void write() {
        int told = messages.writeAll(
                        caller(),
                        organizationId,
                        new RosterMessages.PlanMessage(selection(), form.subject, form.text, form.includeWaitlist))
                .recipients();
        if (told > 0) {
            form.subject = "";
            form.text = "";
        }
        left = List.of();
        done(told == 0 ? texts.of("nobodyToWriteTo") : texts.of("told", told));
    }

    public List<Option> scopes() {
        return Stream.concat(
                        Stream.of(
                                new Option(TICKED, texts.of("scope.ticked")),
                                new Option(
                                        ALL,
                                        texts.of(
                                                !role.isEmpty() || teamId != null
                                                        ? "scope.shown"
                                                        : days() == 1 ? "scope.day" : "scope.week"))),
                        grid.days().stream()
                                .filter(day -> days() > 1)
                                .map(day -> new Option(day.toString(), formats.day(day))))
                .toList();
    }

    /** How well the job is staffed, as a class of the style sheet. */
    public String look(JobDetails job) {

        return job.awaitsDraw()
                ? "ballot"
                : job.open() == 0 ? "filled" : job.open() * 2 > job.needed() ? "bare" : "short";
    }

    @Override
    public String at(LocalDate first, int length) {
        return at(first, length, byWorker);
    }

    public String at(LocalDate first, int length, boolean rowsOfWorkers) {
        return super.at(first, length)
                + (rowsOfWorkers ? "&by=worker" : "")
                + (role.isEmpty() ? "" : "&role=" + URLEncoder.encode(role, UTF_8))
                + (teamId == null ? "" : "&teamId=" + teamId);
    }

    public String role() {
        return role;
    }

    public String teamId() {
        return Objects.toString(teamId, "");
    }

    /** Empty if there is nothing to choose between. */
    public List<Option> roles() {
        return roles;
    }

    public List<Option> teams() {
        return teams;
    }

    private JobFilter filterFrom(LocalDate first) {
        Remit remit = remit();
        return new JobFilter(
                organizationId,
                first,
                null,
                null,
                null,
                null,
                null,
                role,
                teamId != null && remit.covers(teamId) ? Set.of(teamId) : remit.teamIds());
    }

    private List<Option> rolesIn(List<JobDetails> jobs) {
        var spellings = new TreeMap<String, String>();
        Stream.concat(Stream.of(role), jobs.stream().map(job -> Texts.tidy(job.role())))
                .filter(name -> !name.isEmpty())
                .forEach(name -> spellings.putIfAbsent(Search.roleKey(name), name));
        return spellings.isEmpty()
                ? List.of()
                : Stream.concat(
                                Stream.of(new Option("", texts.of("allRoles"))),
                                spellings.values().stream().map(name -> new Option(name, name)))
                        .toList();
    }

    public Grid grid() {
        return grid;
    }

    public boolean byWorker() {
        return byWorker;
    }

    public List<PlanResult.LeftJob> left() {
        return left;
    }

    /** The next day with a job, if these have none. */
    public @Nullable LocalDate nextDay() {
        return nextDay;
    }

    public String tooMuch() {
        return tooMuch;
    }

    private void step(String key, Function<Selections.JobSelection, PlanResult> step) {
        forgetPreview();
        attempt(key, step.andThen(Optional::of));
    }

    private void attempt(String key, Function<Selections.JobSelection, Optional<PlanResult>> step) {
        left = List.of();
        Optional<PlanResult> made;
        try {
            made = step.apply(selection());
        } catch (Refusal refusal) {
            JobDetails job = shown().filter(
                            one -> Objects.equals(one.id(), refusal.facts().get("jobId")))
                    .findAny()
                    .orElseThrow(() -> refusal);
            say(
                    FacesMessage.SEVERITY_ERROR,
                    texts.of("noJobChanged", job.title() + ", " + formats.when(job), sentenceFor(refusal)));
            refresh();
            return;
        }
        made.ifPresent(result -> report(key, result));
    }

    private void report(String key, PlanResult result) {
        left = result.left();
        form.ticked.clear();
        form.minutes = null;
        form.days = null;
        form.capacity = null;
        form.scope = TICKED;
        boolean drafts =
                key.equals("copied") && result.jobs().stream().anyMatch(job -> job.status() == JobStatus.CLOSED);
        done(texts.of("plan." + key, result.jobs().size()) + (drafts ? " " + texts.of("copiesAreClosed") : ""));
    }

    private Selections.JobSelection selection() {
        return Selections.JobSelection.of(
                selected().stream().map(JobDetails::id).toList());
    }

    private List<JobDetails> selected() {
        String scope = form.scope;
        if (!scope.equals(TICKED) && shown().anyMatch(job -> form.ticked.getOrDefault(job.id(), false))) {
            throw Refusal.of(RefusalCode.TICKED_AND_DAY);
        }
        List<JobDetails> jobs = shown().filter(job -> scope.equals(TICKED)
                        ? form.ticked.getOrDefault(job.id(), false)
                        : scope.equals(ALL) || scope.equals(job.date().toString()))
                .sorted(JobDetails.BY_START)
                .toList();
        if (jobs.isEmpty()) {
            throw Refusal.of(RefusalCode.NO_JOB_SELECTED);
        }
        return jobs;
    }

    private Stream<JobDetails> shown() {
        return grid.rows().stream().flatMap(row -> row.jobs().stream()).distinct();
    }
}
