package io.muster.signup;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.client.j2se.MatrixToImageWriter;
import com.google.zxing.qrcode.QRCodeWriter;
import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Inputs;
import io.muster.platform.Language;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Set;

/** Each admitted worker's signed code, and checking in by it. The code alone does nothing: a coordinator must scan it. */
@ApplicationScoped
public class Door {
    private static final Set<SignUpStatus> ADMITTED =
            Set.of(SignUpStatus.ADMITTED, SignUpStatus.NO_SHOW, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    /** The text in a QR code. */
    public record Ticket(@NotBlank String code) {
        public byte[] png() {
            var image = new ByteArrayOutputStream();
            try {
                MatrixToImageWriter.writeToStream(
                        new QRCodeWriter().encode(code, BarcodeFormat.QR_CODE, 370, 370), "png", image);
            } catch (WriterException | IOException impossible) {
                throw new IllegalStateException(impossible);
            }
            return image.toByteArray();
        }
    }

    /** The shift that a code is for, in the worker's language. */
    public record TicketText(Language language, String shift) {}

    @Inject
    Codes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    Moves moves;

    @Inject
    Rosters rosters;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    public Ticket ticket(Caller caller, long signUpId) {
        SignUp signUp = rosters.get(caller, signUpId);
        if (!ADMITTED.contains(signUp.status())) {
            throw Refusal.conflict("not-admitted", "Only an admitted worker has a code.")
                    .with("signUpStatus", signUp.status());
        }
        return new Ticket(codes.of(Codes.Use.DOOR, signUpId));
    }

    public TicketText inspect(String code) {
        SignUp signUp = codes.read(Codes.Use.DOOR, code)
                .map(signUps::get)
                .filter(found -> ADMITTED.contains(found.status()))
                .orElseThrow(Refusal::deadLink);
        Language language = accounts.profile(signUp.workerId()).language();
        return new TicketText(language, Notices.describe(jobs.get(signUp.jobId()), language));
    }

    public Rosters.RosterEntry scan(Caller caller, long jobId, Ticket ticket) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        inputs.check(ticket);
        long id = codes.read(Codes.Use.DOOR, ticket.code())
                .orElseThrow(() -> Refusal.invalid("code", "is not a code that Muster made"));
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp signUp = signUps.get(id);
            if (signUp.jobId() != jobId) {
                throw Refusal.conflict("wrong-job", "This code is for another job.");
            }
            Profile worker = accounts.profile(signUp.workerId());
            if (signUp.checkedInAt() != null) {
                throw Refusal.conflict("already-checked-in", worker.name() + " has already checked in.")
                        .with("signUpId", id)
                        .with("checkedInAt", signUp.checkedInAt());
            }
            return new Rosters.RosterEntry(
                    moves.apply(job, signUp, Move.CHECK_IN, Moves.MoveDetails.NONE, caller.accountId()),
                    worker.name(),
                    worker.email());
        });
    }
}
