package io.muster.web.admin.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.door.Door;
import io.muster.attendance.door.DoorList;
import io.muster.attendance.roster.Rosters;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.db.StoredAnswers;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpCodes;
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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives the door its list, takes one step from its queue, and answers that with a sentence. The phone sends a step again under the same key until it has a
 * 200, so every final answer is one, also a refusal.
 */
@WebServlet(urlPatterns = "/admin/passage", asyncSupported = true)
@OpenTo(Right.DOOR)
public class DoorScanServlet extends HttpServlet {
    /** Beyond this, the phone's clock has jumped. */
    private static final Duration LONGEST_AGO = Duration.ofDays(366);

    /** {@code status} is the sign-up's, if the step was about one of this job's. */
    record Outcome(boolean done, String text, @Nullable SignUpStatus status) {}

    @Inject
    Visit visit;

    @Inject
    PageTexts texts;

    @Inject
    Formats formats;

    @Inject
    Door door;

    @Inject
    DoorList list;

    @Inject
    SignUpCodes codes;

    @Inject
    JobReader jobs;

    @Inject
    StoredAnswers answers;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        send(response, list.of(visit.caller(), Fields.of(request).id("job")));
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Outcome outcome;
        try {
            Fields form = Fields.of(request);
            outcome = pass(form.id("job"), scanIn(form));
        } catch (Refusal refusal) {
            outcome = refused(refusal, null, false);
        }
        send(response, outcome);
    }

    private static void send(HttpServletResponse response, Object answer) throws IOException {
        response.setContentType("application/json");
        response.getOutputStream().write(Json.write(answer).getBytes(UTF_8));
    }

    private Door.Scan scanIn(Fields form) {
        Integer breakMinutes = form.integer("breakMinutes").orElse(null);
        if (breakMinutes != null && breakMinutes < 0) {
            throw Refusal.invalid("breakMinutes", "must not be negative");
        }
        // A code that was on the phone's list counts by name, if the secret key has been replaced since.
        String code = form.text("code");
        boolean byCode = !code.isEmpty()
                && (form.text("name").isEmpty()
                        || codes.read(SignUpCodes.Use.DOOR, code).isPresent());
        return new Door.Scan(
                form.parse("step", Door.Step::valueOf).orElseThrow(() -> Refusal.invalid("step", "must be given")),
                byCode ? door.signUpOf(code) : form.id("signUp"),
                byCode,
                breakMinutes,
                Duration.ofMillis(Math.min(
                        LONGEST_AGO.toMillis(),
                        Math.max(0, form.parse("ago", Long::valueOf).orElse(0L)))),
                form.parse("seen", SignUpStatus::valueOf).orElse(null),
                Secrets.hash(form.text("key")),
                form.textOrNull("undoes") == null ? null : Secrets.hash(form.text("undoes")));
    }

    private Outcome pass(long jobId, Door.Scan scan) {
        var key = new IdempotencyKey(
                visit.caller().accountId(),
                "door " + Secrets.hash(scan.step() + " " + scan.signUpId() + " " + scan.key()),
                Secrets.hash("door"),
                200);
        if (answers.find(key).isEmpty()) {
            try {
                door.pass(visit.caller().with(key), jobId, scan);
            } catch (Refusal refusal) {
                if (refusal.is(RefusalCode.WRONG_JOB) || !refusal.facts().containsKey("workerName")) {
                    throw refusal;
                }
                SignUpDetails now = door.entry(visit.caller(), scan.signUpId()).signUp();
                // An earlier try that the phone gave up on may have got there first.
                if (!hasMovedATime(refusal, now) && answers.find(key).isEmpty()) {
                    return refusal.is(RefusalCode.ALREADY_CHECKED_IN) && now.finishedAt() != null
                            ? refused(refusal, now.status(), "atDoor.wasOut")
                            : refusal.code() == RefusalCode.RIGHT_MISSING && scan.step() == Door.Step.UNDO
                                    ? refused(refusal, now.status(), "atDoor.notYours")
                                    : refused(refusal, now.status(), scan.isPunch());
                }
            }
        }
        Rosters.RosterEntry entry = door.entry(visit.caller(), scan.signUpId());
        SignUpDetails signUp = entry.signUp();
        JobDetails job = jobs.get(signUp.jobId());
        String detail = scan.step() != Door.Step.FINISH || signUp.finishedAt() == null
                ? texts.of("state." + signUp.status())
                : signUp.pay() == null ? formats.clockTime(signUp.finishedAt(), job) : formats.basis(signUp, job);
        return new Outcome(true, texts.of("atDoor." + scan.step(), entry.workerName(), detail), signUp.status());
    }

    /** A scan that comes after another's, or after the roster was finished, may still be the one that counts. */
    private static boolean hasMovedATime(Refusal refusal, SignUpDetails now) {
        return refusal.is(RefusalCode.ALREADY_CHECKED_IN)
                ? !Objects.equals(refusal.facts().get("checkedInAt"), now.checkedInAt())
                : refusal.is(RefusalCode.ALREADY_CHECKED_OUT)
                        && !Objects.equals(refusal.facts().get("finishedAt"), now.finishedAt());
    }

    private Outcome refused(Refusal refusal, SignUpStatus status, String why) {
        return new Outcome(
                false,
                texts.of("atDoor.refused", refusal.facts().getOrDefault("workerName", ""), texts.of(why)),
                status);
    }

    private Outcome refused(Refusal refusal, @Nullable SignUpStatus status, boolean punched) {
        if (refusal.retryAfterSeconds().isPresent()
                || refusal.kind() == RefusalCode.Kind.FAILED
                || refusal.is(RefusalCode.REQUEST_IN_FLIGHT)) {
            throw refusal;
        }
        PageTexts.Complaint complaint = texts.explain(refusal);
        String why = !refusal.is(RefusalCode.ILLEGAL_TRANSITION)
                ? requireNonNullElse(
                        complaint.above(), String.join(" ", complaint.beside().values()))
                : punched && status == SignUpStatus.ADMITTED
                        ? texts.of("atDoor.notIn")
                        : texts.of(
                                punched ? "atDoor.onlyKept" : "atDoor.notNow",
                                texts.of("state." + refusal.facts().get("signUpStatus")));
        return new Outcome(
                false,
                refusal.facts().get("workerName") instanceof String name ? texts.of("atDoor.refused", name, why) : why,
                status);
    }
}
