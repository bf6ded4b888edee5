package io.muster.attendance.confirmation;

import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.Node;

/** Moves the question of a sign-up on, without waiting for the sweep or for the deadline. */
public final class Silence {
    private Silence() {}

    public static void sweep(Node node) {
        node.runInside(() -> Inside.bean(ConfirmationSweep.class).run());
    }

    /** They are asked, and their time to answer is up. */
    public static void lapse(long signUp) {
        sweep(Cluster.first());
        Cluster.first()
                .runInside(() -> Inside.bean(Transactions.class)
                        .run(() -> Inside.bean(Sql.class)
                                .update(
                                        "UPDATE sign_up SET confirm_by = created_at, release_at = CASE WHEN release_at IS NOT NULL THEN created_at END WHERE id = ? AND confirm_by IS NOT NULL",
                                        signUp)));
    }

    /** The same, and the sweep has seen it. */
    public static void of(long signUp) {
        lapse(signUp);
        sweep(Cluster.first());
    }
}
