package io.muster.web.admin.job;

import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Form;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What may go with a move of a sign-up. */
final class MoveForm extends Form {
    public String reason = "";
    public @Nullable LocalDateTime at;
    public @Nullable Integer breakMinutes;
    public @Nullable Integer pieces;
    public boolean override;

    /** As far as the move takes them. */
    Moves.MoveDetails detailsOf(Move move, @Nullable SignUpStatus seen, ZoneId zone) {
        return new Moves.MoveDetails(
                move == Move.CHECK_IN || move == Move.FINISH ? instant("at", at, zone) : null,
                move == Move.FINISH ? breakMinutes : null,
                orNull(reason),
                seen,
                override,
                move == Move.FINISH ? pieces : null);
    }
}
