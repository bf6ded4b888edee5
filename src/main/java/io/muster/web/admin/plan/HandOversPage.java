package io.muster.web.admin.plan;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.allocation.handover.HandOvers;
import io.muster.staffing.allocation.handover.Takeovers;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The organization's hand-overs and swaps, with those to approve first. */
@Named
@ViewScoped
@AdminView("/admin/hand-overs")
@OpenTo(Right.PLAN)
public class HandOversPage extends PeriodPage {
    static final class RefusalForm extends Form {
        public String reason = "";
    }

    final RefusalForm form = new RefusalForm();
    /** A hand-over with its jobs, and the names of its people. */
    public record HandOverRow(
            HandOverDetails handOver,
            JobDetails job,
            @Nullable JobDetails wanted,
            String giver,
            String taker) {}

    @Inject
    HandOverReader handOvers;

    @Inject
    HandOvers offers;

    @Inject
    Takeovers takeovers;

    @Inject
    Accounts accounts;

    private final Pager<HandOverRow> toApprove =
            pager(paging -> rowsOf(handOvers.within(caller(), organizationId, true, paging)));
    private final Pager<HandOverRow> all =
            pager(paging -> rowsOf(handOvers.within(caller(), organizationId, false, paging)));

    public void approve(HandOverDetails handOver) {
        takeovers.approve(caller(), handOver.id());
        done(texts.of("done.handOverApproved"));
    }

    public void refuse(HandOverDetails handOver) {
        try {
            takeovers.refuse(caller(), handOver.id(), new Takeovers.HandOverRefusal(form.reason));
        } catch (Refusal refusal) {
            if (!(refusal.facts().get("workerId") instanceof Long barred)) {
                throw refusal;
            }
            say(
                    FacesMessage.SEVERITY_ERROR,
                    texts.of(
                            "cannotGiveBack",
                            sentenceFor(refusal),
                            accounts.profile(barred).label()));
            return;
        }
        form.reason = "";
        done(texts.of("done.handOverRefused"));
    }

    public void withdraw(HandOverDetails handOver) {
        offers.withdraw(caller(), handOver.id());
        done(texts.of("handOver.WITHDRAWN"));
    }

    public Pager<HandOverRow> toApprove() {
        return toApprove;
    }

    public Pager<HandOverRow> all() {
        return all;
    }

    private Page<HandOverRow> rowsOf(Page<HandOverDetails> page) {
        Map<Long, JobDetails> jobs = jobReader.byId(page.items().stream()
                .flatMap(one -> Stream.of(one.jobId(), one.forJobId()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));
        Map<Long, Profile> people = accounts.profiles(page.items().stream()
                .flatMap(one -> Stream.of(one.workerId(), one.takerId(), one.toWorkerId()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));
        return page.map(one -> new HandOverRow(
                one,
                requireNonNull(jobs.get(one.jobId())),
                Optional.ofNullable(one.forJobId()).map(jobs::get).orElse(null),
                requireNonNull(people.get(one.workerId())).label(),
                Optional.ofNullable(one.takerId())
                        .or(() -> Optional.ofNullable(one.toWorkerId()))
                        .map(people::get)
                        .map(Profile::label)
                        .orElse("")));
    }
}
