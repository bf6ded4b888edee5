package io.muster.web.site.allocation;

import com.google.common.base.Splitter;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.staffing.allocation.crew.CrewDetails;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.VisibleJobs;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Starts a crew for a job; and with a crew's token, shows it to its members and to those who are asked in. */
@WebServlet(urlPatterns = "/crew", asyncSupported = true)
public class CrewPage extends SitePage {
    @Inject
    Crews crews;

    @Inject
    VisibleJobs jobs;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        Fields address = exchange.fields();
        if (address.textOrNull("token") == null) {
            JobDetails wanted = jobs.get(visit::identify, address.id("job"));
            return crews.forming(caller, wanted.id())
                    .<PageResponse>map(own -> new PageResponse.Redirect(own.path()))
                    .orElseGet(() -> new PageResponse.View(
                            "new-crew",
                            Map.of(
                                    "job",
                                    wanted,
                                    "earlier",
                                    crews.of(caller, caller.accountId(), new Paging(10, null)).items().stream()
                                            .filter(crew -> crew.signedUp()
                                                    && crew.members().size() > 1)
                                            .limit(1)
                                            .toList())));
        }
        CrewDetails crew = crews.inspect(caller, address.text("token"));
        JobDetails job = jobs.get(visit::identify, crew.jobId());
        return new PageResponse.View(
                "crew",
                Map.of(
                        "crew",
                        crew,
                        "job",
                        job,
                        "barred",
                        crews.holdingUp(crew, job).stream()
                                .map(CrewDetails.CrewMember::name)
                                .collect(Collectors.joining(", ")),
                        "own",
                        caller.accountId(),
                        "members",
                        crew.members().stream()
                                .map(member -> String.valueOf(member.accountId()))
                                .collect(Collectors.joining(","))));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        Fields form = exchange.fields();
        if (form.textOrNull("token") == null) {
            return new PageResponse.Redirect(crews.start(
                            caller,
                            form.id("job"),
                            new Crews.NewCrew(form.parse("like", Long::valueOf).orElse(null)))
                    .value()
                    .path());
        }
        CrewDetails crew = crews.inspect(caller, form.text("token"));
        switch (form.text("action")) {
            case "join" -> crews.join(caller, new Crews.CrewToken(crew.token()));
            case "signUp", "wait" ->
                crews.signUp(
                        caller,
                        crew.id(),
                        new Crews.CrewRequest(
                                form.text("action").equals("wait"),
                                form.parse(
                                                "members",
                                                ids -> Splitter.on(',')
                                                        .splitToStream(ids)
                                                        .map(Long::valueOf)
                                                        .toList())
                                        .orElse(List.of())));
            case "remove" -> {
                long member = form.id("member");
                if (crew.has(member)) {
                    crews.remove(caller, crew.id(), member);
                }
                if (member == caller.accountId()) {
                    return new PageResponse.Redirect(Redirects.noting(
                            "/jobs/" + crew.jobId(), member == crew.leaderId() ? "crewEnded" : "crewLeft"));
                }
            }
            default -> throw Refusal.notFound("action", form.text("action"));
        }
        return new PageResponse.Redirect(crew.path());
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadCrew", "/", "toShifts");
    }
}
