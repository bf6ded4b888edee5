package io.muster.web.admin;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.team.Team;
import io.muster.people.team.Teams;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Option;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The organization's jobs as a list. */
@Named
@ViewScoped
@AdminView("/admin/jobs")
@OpenTo(Right.READ)
public class JobsPage extends OrganizationPage {
    static final class PeriodForm extends Form {
        public @Nullable LocalDate from;
        public @Nullable LocalDate to;
        public @Nullable Long teamId;
    }

    final PeriodForm form = new PeriodForm();

    private List<Team> teams = List.of();

    @Inject
    Teams known;

    private final Pager<JobDetails> jobs =
            pager(paging -> jobReader.list(JobFilter.within(shown(), form.from, form.to), paging));

    @Override
    protected void prepare(Fields address) {
        form.from = address.date("from").orElseGet(this::dateToday);
        form.to = address.date("to").orElse(null);
        teams = known.list(caller(), organizationId);
        form.teamId =
                address.parse("teamId", Long::valueOf).filter(remit()::covers).orElse(null);
    }

    /** The days go into the address, so that Back returns to them. */
    public void show() {
        goTo("/admin/jobs?from=" + requireNonNullElse(form.from, LocalDate.EPOCH)
                + (form.to == null ? "" : "&to=" + form.to) + (form.teamId == null ? "" : "&teamId=" + form.teamId));
    }

    public List<Option> teams() {
        return Option.ofTeams(texts.of("allTeams"), teams);
    }

    private Remit shown() {
        return form.teamId == null ? remit() : new Remit(organizationId, Set.of(form.teamId));
    }

    public Pager<JobDetails> jobs() {
        return jobs;
    }
}
