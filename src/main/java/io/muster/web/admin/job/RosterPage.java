package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.RosterCounts;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.WorkedTimes;
import io.muster.demo.DemoRush;
import io.muster.people.member.Reliability;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.Undoing;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.primefaces.PrimeFaces;

/** A job as it fills, and its roster. */
@Named
@ViewScoped
@AdminView("/admin/job")
@OpenTo(Right.READ)
public class RosterPage extends JobPage {
    static final class FilterForm extends Form {
        public String search = "";
        public @Nullable SignUpStatus state;
    }

    final FilterForm filterForm = new FilterForm();
    /** How many sign-ups are in one state. */
    public record StatusCount(SignUpStatus status, int signUps) {}

    MoveForm moveForm = new MoveForm();
    private List<StatusCount> counts = List.of();
    private List<StatusCount> countsOfRoster = List.of();
    private @Nullable Chart chart;
    private List<Rosters.RosterEntry> selected = new ArrayList<>();
    private Map<Long, Reliability> records = Map.of();
    private boolean demo;
    private long atAnotherRate;

    @Inject
    Rosters rosters;

    @Inject
    RosterCounts rosterCounts;

    @Inject
    PeopleSearch peopleSearch;

    @Inject
    Moves moves;

    @Inject
    Undoing undoing;

    @Inject
    WorkedTimes workedTimes;

    @Inject
    Jobs jobs;

    @Inject
    DemoRush rush;

    private final Pager<Rosters.RosterEntry> roster = pager(paging -> {
        Page<Rosters.RosterEntry> page = peopleSearch.withFlags(caller(), jobId, states(), filterForm.search, paging);
        records = rosters.reliabilityOf(caller(), job(), page.items());
        return page;
    });

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        demo = rush.offeredFor(jobReader.organizationOf(jobId));
    }

    @Override
    protected void refresh() {
        count();
        countsOfRoster = counts;
        super.refresh();
        atAnotherRate = rosterCounts.atAnotherRate(caller(), jobId);
        Set<Long> ticked = Set.copyOf(selectedIds());
        selected = roster.items().stream()
                .filter(entry -> ticked.contains(entry.signUp().id()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Every few seconds. The roster is left alone while rows are ticked. */
    public void watch() {
        readJob();
        count();
        if (!counts.equals(countsOfRoster) && selected.isEmpty()) {
            refresh();
            PrimeFaces.current().ajax().update("roster:rows");
        }
    }

    public void move(Move move) {
        long moving = selected.stream()
                .filter(entry -> !move.hasLedTo(job(), entry.signUp().status()))
                .count();
        withTicked(
                () -> moves.makeAll(caller(), jobId, move, selectedIds(), moveForm.detailsOf(move, null, zone())),
                texts.of("moved." + move, moving));
    }

    public void undo() {
        withTicked(
                () -> undoing.undoAll(caller(), jobId, ticked(), Form.orNull(moveForm.reason)),
                texts.of("moved.UNDO", selected.size()));
    }

    public void approve() {
        long flagged = ticked().stream()
                .filter(signUp -> signUp.pay() != null && signUp.pay().needsReview())
                .count();
        withTicked(() -> workedTimes.approveAll(caller(), jobId, ticked()), texts.of("moved.APPROVE", flagged));
    }

    /** The rate that the page shows. */
    public void applyRate() {
        var correction = new WorkedTimes.Correction(
                null,
                null,
                null,
                job().hourlyRate(),
                job().currency(),
                requireNonNullElse(Form.orNull(moveForm.reason), texts.of("rateCorrected")),
                job().terms().shiftRate(),
                job().terms().pieceRate(),
                null,
                true);
        withTicked(
                () -> workedTimes.correctAll(caller(), jobId, selectedIds(), correction),
                texts.of("moved.RATE", selected.size()));
    }

    public long atAnotherRate() {
        return atAnotherRate;
    }

    public boolean anyToReview() {
        return roster.items().stream()
                .map(Rosters.RosterEntry::signUp)
                .anyMatch(signUp -> signUp.finishedAt() != null
                        && requireNonNull(signUp.pay()).needsReview());
    }

    public void close() {
        jobs.close(caller(), jobId);
        done(texts.of("done.closed"));
    }

    public void reopen() {
        done(texts.of(jobs.reopen(caller(), jobId).status() == JobStatus.OPEN ? "done.reopened" : "done.opensLater"));
    }

    public void cancel() {
        jobs.cancel(caller(), jobId);
        done(texts.of("done.jobCancelled"));
    }

    public void delete() {
        jobs.delete(caller(), jobId);
        doneAt("/admin/jobs", "deleted");
    }

    public void simulate() {
        done(texts.of("rushStarted", rush.start(caller(), jobId)));
    }

    public Pager<Rosters.RosterEntry> roster() {
        return roster;
    }

    public List<StatusCount> counts() {
        return counts;
    }

    public @Nullable Chart chart() {
        return chart;
    }

    public boolean demo() {
        return demo;
    }

    public List<Rosters.RosterEntry> getSelected() {
        return selected;
    }

    public void setSelected(@Nullable List<Rosters.RosterEntry> selected) {
        this.selected = requireNonNullElse(selected, new ArrayList<>());
    }

    private void withTicked(Runnable action, String outcome) {
        if (selected.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        try {
            action.run();
        } catch (Refusal refusal) {
            Optional<Rosters.RosterEntry> culprit = selected.stream()
                    .filter(entry -> Objects.equals(
                            refusal.facts().get("signUpId"), entry.signUp().id()))
                    .findFirst();
            if (culprit.isEmpty() || !refusal.facts().containsKey("signUpStatus")) {
                throw refusal;
            }
            say(
                    FacesMessage.SEVERITY_ERROR,
                    texts.of(
                            "wrongState",
                            culprit.get().workerName(),
                            texts.of("state." + refusal.facts().get("signUpStatus"))));
            refresh();
            return;
        }
        selected = new ArrayList<>();
        moveForm = new MoveForm();
        done(outcome);
    }

    private List<SignUpDetails> ticked() {
        return selected.stream().map(Rosters.RosterEntry::signUp).toList();
    }

    private List<Long> selectedIds() {
        return selected.stream().map(entry -> entry.signUp().id()).toList();
    }

    private void count() {
        List<StatusCount> before = counts;
        counts = rosterCounts.tally(caller(), jobId).entrySet().stream()
                .map(count -> new StatusCount(count.getKey(), count.getValue()))
                .toList();
        if (!counts.equals(before)) {
            chart = Chart.of(rosterCounts.timeline(caller(), jobId)).orElse(null);
        }
    }

    private List<SignUpStatus> states() {
        return Optional.ofNullable(filterForm.state)
                .map(List::of)
                .orElseGet(() -> Stream.of(SignUpStatus.values())
                        .filter(status -> status.occupiesPlace() || status == SignUpStatus.NO_SHOW)
                        .toList());
    }

    public @Nullable Reliability reliabilityOf(SignUpDetails signUp) {
        return records.get(signUp.workerId());
    }
}
