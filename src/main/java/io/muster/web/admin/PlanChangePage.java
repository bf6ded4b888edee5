package io.muster.web.admin;

import io.muster.platform.Caller;
import io.muster.staffing.job.AffectedWorker;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.planning.PlanResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page that changes jobs. It shows a change first if it is asked to, or if the change would put a worker in trouble. */
public abstract class PlanChangePage extends OrganizationPage {
    private @Nullable PlanResult preview;

    /** What a change that has not been made would do. */
    public @Nullable PlanResult preview() {
        return preview;
    }

    /** Empty if the change was only shown. The same change is made when it is asked for again. */
    protected Optional<PlanResult> change(Caller caller, boolean onlyShow, Function<Caller, PlanResult> step) {
        PlanResult seen = preview;
        preview = null;
        PlanResult expected = step.apply(caller.onADryRun(true));
        boolean surprises = expected.affected().stream().anyMatch(AffectedWorker::inTrouble)
                && (seen == null || !gistOf(seen).equals(gistOf(expected)));
        if (onlyShow || surprises) {
            preview = expected;
            askAgain(texts.of(onlyShow ? "onlyPreviewed" : "troubleAhead"));
            return Optional.empty();
        }
        return Optional.of(step.apply(caller));
    }

    protected void forgetPreview() {
        preview = null;
    }

    private static List<?> gistOf(PlanResult result) {
        return List.of(
                result.jobs().stream().map(JobDetails::draft).toList(),
                result.affected().stream().filter(AffectedWorker::inTrouble).toList());
    }
}
