package io.muster.web.admin.job;

import static java.util.Objects.requireNonNullElse;

import io.muster.demo.DemoRush;
import io.muster.job.JobStatus;
import io.muster.job.Jobs;
import io.muster.platform.Refusal;
import io.muster.roster.Rosters;
import io.muster.roster.Staffing;
import io.muster.roster.Workforce;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUpStatus;
import io.muster.web.Fields;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.primefaces.PrimeFaces;

/** A job as it fills, and its roster. */
@Named
@ViewScoped
public class RosterPage extends JobPage {
    /** How many sign-ups are in one state. */
    public record Count(SignUpStatus status, int signUps) {}

    private List<Count> counts = List.of();
    private List<Count> countsOfRoster = List.of();
    private @Nullable Chart chart;
    private List<Rosters.RosterEntry> selected = new ArrayList<>();
    private boolean demo;

    @Inject
    Staffing staffing;

    @Inject
    Workforce workforce;

    @Inject
    Moves moves;

    @Inject
    Jobs jobs;

    @Inject
    DemoRush rush;

    private final Pager<Rosters.RosterEntry> roster =
            pager(paging -> workforce.on(caller(), jobId, states(), form.text("search"), paging));

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        demo = rush.offeredFor(board.organizationOf(jobId));
    }

    @Override
    protected void refresh() {
        count();
        countsOfRoster = counts;
        super.refresh();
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
        if (selected.isEmpty()) {
            throw Refusal.of(400, "nothing-selected", "Tick a row first.");
        }
        List<Long> ids = selectedIds();
        try {
            moves.makeAll(caller(), jobId, move, ids, detailsOf(move));
        } catch (Refusal refusal) {
            throw naming(refusal);
        }
        selected = new ArrayList<>();
        form.clear("reason", "at", "breakMinutes");
        done(words.of("moved." + move, ids.size()));
    }

    /** A phone has no room for the table's head, where the box for this is. */
    public void tickAll() {
        selected = new ArrayList<>(roster.items());
    }

    public void close() {
        jobs.close(caller(), jobId);
        done(words.of("done.closed"));
    }

    public void reopen() {
        boolean closed = jobs.reopen(caller(), jobId).status() == JobStatus.CLOSED;
        done(words.of(closed ? "done.stillClosed" : "done.reopened"));
    }

    public void cancel() {
        jobs.cancel(caller(), jobId);
        done(words.of("done.jobCancelled"));
    }

    public void simulate() {
        done(words.of("rushStarted", rush.start(caller(), jobId)));
    }

    public Pager<Rosters.RosterEntry> roster() {
        return roster;
    }

    public List<Count> counts() {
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

    private List<Long> selectedIds() {
        return selected.stream().map(entry -> entry.signUp().id()).toList();
    }

    private Refusal naming(Refusal refusal) {
        return selected.stream()
                .filter(entry -> Objects.equals(
                        refusal.facts().get("signUpId"), entry.signUp().id()))
                .findFirst()
                .map(entry -> Refusal.conflict(
                        "named",
                        words.of(
                                "wrongState",
                                entry.workerName(),
                                words.of("state." + refusal.facts().get("signUpStatus")))))
                .orElse(refusal);
    }

    private void count() {
        List<Count> before = counts;
        counts = staffing.tally(caller(), jobId).entrySet().stream()
                .map(count -> new Count(count.getKey(), count.getValue()))
                .toList();
        if (!counts.equals(before)) {
            chart = Chart.of(staffing.timeline(caller(), jobId)).orElse(null);
        }
    }

    private List<SignUpStatus> states() {
        return form.parse("state", SignUpStatus::valueOf)
                .map(List::of)
                .orElseGet(() -> Stream.of(SignUpStatus.values())
                        .filter(status -> status.occupiesPlace() || status == SignUpStatus.NO_SHOW)
                        .toList());
    }
}
