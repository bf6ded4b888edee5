package io.muster.money.payrun;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** An employer who has had shifts worked in June 2020, and settles them. */
public record Agency(Employer employer) {

    /** From 08:00 to 16:00 in Shanghai, in yuan unless the terms say otherwise. */
    public long job(int day, Object... terms) {
        String date = LocalDate.of(2020, 6, 1).plusDays(day - 1).toString();
        return employer.job(
                50,
                Stream.concat(
                                Stream.of(
                                        "startsAt",
                                        date + "T08:00:00+08:00",
                                        "endsAt",
                                        date + "T16:00:00+08:00",
                                        "timeZone",
                                        "Asia/Shanghai",
                                        "autoAdmit",
                                        true,
                                        "currency",
                                        "CNY"),
                                Stream.of(terms))
                        .toArray());
    }

    /** All through a new job. Returns the sign-up's id. */
    public long worked(Client worker, int day, Object... terms) {
        return employer.coordinator()
                .move(employer.atWork(job(day, terms), worker.accountId()), "finish")
                .expect(200)
                .id();
    }

    public Reply run(int from, int to) {
        return employer.coordinator().post(runs(), period(from, to, "CNY"));
    }

    public Reply preview(int from, int to, String currency) {
        return employer.coordinator()
                .post(runs() + "?dryRun=true", period(from, to, currency))
                .expect(200);
    }

    public String runs() {
        return employer.path() + "/pay-runs";
    }

    public static Map<String, Object> period(int from, int to, String currency) {
        return new HashMap<>(Map.of(
                "from",
                LocalDate.of(2020, 6, 1).plusDays(from - 1),
                "to",
                LocalDate.of(2020, 6, 1).plusDays(to - 1),
                "currency",
                currency));
    }

    public Reply adjust(Client worker, String kind, String amount) {
        return employer.coordinator()
                .post(
                        employer.path() + "/adjustments",
                        Map.of(
                                "workerId",
                                worker.accountId(),
                                "kind",
                                kind,
                                "amount",
                                amount,
                                "currency",
                                "CNY",
                                "label",
                                "Agreed with " + worker.accountId()));
    }

    public Reply correct(long signUp, String field, Object value) {
        return employer.coordinator()
                .post("/sign-ups/" + signUp + "/correct", Map.of(field, value, "reason", "Mended"));
    }

    public Reply close(long run, String how) {
        return employer.coordinator().post("/pay-runs/" + run + "/" + how);
    }
}
