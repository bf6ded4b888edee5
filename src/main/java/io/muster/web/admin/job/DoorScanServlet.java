package io.muster.web.admin.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.door.Door;
import io.muster.attendance.roster.Rosters;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.StoredAnswers;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Fields;
import io.muster.web.Formats;
import io.muster.web.PageTexts;
import io.muster.web.Visit;
import io.muster.web.admin.OpenTo;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;

/**
 * Takes one step from the door's queue, and answers with a sentence. The phone sends it again under the same key until it has a
 * 200, so every final answer is one, also a refusal.
 */
@WebServlet(urlPatterns = "/admin/passage", asyncSupported = true)
@OpenTo(OpenTo.Staff.DOOR_STAFF)
public class DoorScanServlet extends HttpServlet {
    private static final Duration LONGEST_KEPT = Duration.ofDays(1);

    record Outcome(boolean done, String text) {}

    @Inject
    Visit visit;

    @Inject
    PageTexts texts;

    @Inject
    Formats formats;

    @Inject
    Door door;

    @Inject
    JobReader jobs;

    @Inject
    StoredAnswers answers;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Outcome outcome;
        try {
            outcome = pass(Fields.of(request));
        } catch (Refusal refusal) {
            if (refusal.retryAfterSeconds().isPresent()
                    || refusal.kind() == RefusalCode.Kind.FAILED
                    || refusal.is(RefusalCode.REQUEST_IN_FLIGHT)) {
                throw refusal;
            }
            String why = explain(refusal);
            outcome = new Outcome(
                    false,
                    refusal.facts().get("workerName") instanceof String name
                            ? texts.of("atDoor.refused", name, why)
                            : why);
        }
        response.setContentType("application/json");
        response.getOutputStream().write(Json.write(outcome).getBytes(UTF_8));
    }

    private Outcome pass(Fields form) {
        long jobId = form.id("job");
        Door.Step step =
                form.parse("step", Door.Step::valueOf).orElseThrow(() -> Refusal.invalid("step", "must be given"));
        long signUpId = form.textOrNull("code") == null ? form.id("signUp") : door.signUpOf(form.text("code"));
        Duration ago =
                Duration.ofMillis(Math.max(0, form.parse("ago", Long::valueOf).orElse(0L)));
        Integer breakMinutes = form.integer("breakMinutes").orElse(null);
        if (breakMinutes != null && breakMinutes < 0) {
            throw Refusal.invalid("breakMinutes", "must not be negative");
        }
        var key = new IdempotencyKey(
                visit.caller().accountId(),
                "door " + Secrets.hash(step + " " + signUpId + " " + form.text("key")),
                Secrets.hash("door"),
                200);
        if (answers.find(key).isEmpty()) {
            try {
                if (ago.compareTo(LONGEST_KEPT) > 0) {
                    throw Refusal.of(RefusalCode.SCAN_TOO_OLD)
                            .with(
                                    "workerName",
                                    door.entry(visit.caller(), signUpId).workerName());
                }
                door.pass(
                        visit.caller().with(key),
                        jobId,
                        new Door.Scan(
                                step,
                                signUpId,
                                breakMinutes,
                                ago,
                                form.parse("seen", SignUpStatus::valueOf).orElse(null)));
            } catch (Refusal refusal) {
                // An earlier try that the phone gave up on may have got there first.
                if (answers.find(key).isEmpty()) {
                    throw refusal;
                }
            }
        }
        Rosters.RosterEntry entry = door.entry(visit.caller(), signUpId);
        SignUpDetails signUp = entry.signUp();
        String detail = step == Door.Step.FINISH && signUp.pay() != null
                ? formats.basis(signUp, jobs.get(signUp.jobId()))
                : texts.of("state." + signUp.status());
        return new Outcome(true, texts.of("atDoor." + step, entry.workerName(), detail));
    }

    private String explain(Refusal refusal) {
        PageTexts.Complaint complaint = texts.explain(refusal);
        if (refusal.is(RefusalCode.ILLEGAL_TRANSITION)) {
            return texts.of("atDoor.notNow", texts.of("state." + refusal.facts().get("signUpStatus")));
        } else if (complaint.beside().containsKey("breakMinutes")) {
            return texts.of("atDoor.longBreak");
        }
        return requireNonNullElse(
                complaint.above(), String.join(" ", complaint.beside().values()));
    }
}
