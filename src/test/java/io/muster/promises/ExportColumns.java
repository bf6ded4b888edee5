package io.muster.promises;

import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;

/** Each export's columns by position, name and type of cell, from records that give every column a value. */
final class ExportColumns {
    private ExportColumns() {}

    static Stream<String> of(Node node) {
        return Stream.concat(ofAShift(Employer.on(node)), ofThePlan(Employer.on(node)));
    }

    /** The organization has no questions or qualifications, whose columns are found by their header. */
    private static Stream<String> ofAShift(Employer employer) {
        Client coordinator = employer.coordinator();
        String path = employer.path();
        long job = Recorder.job(employer, 2, """
                {"autoAdmit": true, "location": "Dock", "role": "Packer", "currency": "CNY", "hourlyRate": "18.50",
                 "pieceRate": "0.35", "client": "Nordfracht", "billingRate": "30"}""");
        Reply details = coordinator.get("/jobs/" + job);
        Client worker = employer.worker();
        employer.admin()
                .patch("/accounts/" + worker.accountId(), Map.of("phone", Employer.newNumber()))
                .expect(200);
        Friends.gather(job, List.of(worker, employer.worker())).signUp(false).expect(200);
        long signUp = worker.all("/me/sign-ups").get(0).get("id").asLong();
        employer.worker().joinWaitlist(job).expect(201);
        long other = employer.job(1);
        worker.signUp(other).expect(201);
        coordinator
                .patch("/jobs/" + other, Map.of("startsAt", details.text("startsAt")))
                .expect(200);
        coordinator
                .post("/sign-ups/" + signUp + "/check-in", Map.of("at", details.text("startsAt")))
                .expect(200);
        coordinator
                .post(
                        "/sign-ups/" + signUp + "/finish",
                        Map.of("at", details.text("endsAt"), "pieces", 3, "reason", "Done"))
                .expect(200);

        String member = employer.pathOf(worker.accountId());
        coordinator
                .patch(member, Map.of("note", "Early", "birthDate", "1990-01-01", "blockedUntil", "2099-01-01"))
                .expect(200);
        coordinator.put(member + "/payout", """
                {"holder": "Ann", "iban": "DE02120300000000202051", "alipay": "ann@example.org",
                 "bankAccount": "6222020200112233445", "bankName": "ICBC"}""").expect(200);
        String day = details.text("date");
        String run = "/pay-runs/"
                + coordinator
                        .post(path + "/pay-runs", Map.of("from", day, "to", day, "currency", "CNY"))
                        .expect(201)
                        .id();
        return Stream.of(
                        columns("roster", coordinator.get("/jobs/" + job + "/roster.xlsx"), 0),
                        columns("rosters", coordinator.get(path + "/roster.xlsx"), 0),
                        columns("pay", coordinator.get(path + "/pay.xlsx"), 0),
                        columns("members", coordinator.get(path + "/members.xlsx"), 0),
                        columns("billing", coordinator.get(path + "/billing.xlsx"), 0),
                        columns("payout", coordinator.get(run + "/payout.xlsx"), 0),
                        columns("alipay", coordinator.get(run + "/alipay.xlsx"), 1))
                .flatMap(lines -> lines);
    }

    /** The plan has only the columns that a job uses. So a later field needs a plan of its own, or it would move these. */
    private static Stream<String> ofThePlan(Employer employer) {
        Recorder.job(employer, 2, """
                {"startsAt": "2099-06-02T06:00:00Z", "endsAt": "2099-06-02T17:00:00Z", "opensAt": "2099-05-01T00:00:00Z",
                 "drawAt": "2099-05-15T00:00:00Z", "closesAt": "2099-06-01T00:00:00Z", "autoAdmit": true,
                 "location": "Dock", "role": "Packer", "description": "Gloves", "currency": "EUR", "hourlyRate": "18.50",
                 "shiftRate": "10", "pieceRate": "0.35", "pieceUnit": "box", "breakMinutes": 30, "paidTime": "scheduled",
                 "roundingMinutes": 15, "allowances": [{"label": "Meal", "amount": "6.50"}],
                 "overtime": [{"afterMinutes": 480, "factor": "1.5"}], "client": "Nordfracht", "billingRate": "30",
                 "requires": [%d], "minAge": 18, "visibility": "members"}""".formatted(employer.qualification("Forklift")));
        return columns(
                "plan", employer.coordinator().get(employer.path() + "/plan.xlsx?from=2099-06-02&to=2099-06-02"), 0);
    }

    private static Stream<String> columns(String export, Reply file, int headerRow) {
        var rows = Machine.unchecked(() -> {
            try (var book = new ReadableWorkbook(
                    new ByteArrayInputStream(file.expect(200).response().body()))) {
                return book.getFirstSheet().read();
            }
        });
        Row header = rows.get(headerRow);
        return rows.stream()
                .skip(headerRow + 1L)
                .flatMap(row -> row.stream().filter(Objects::nonNull))
                .map(cell -> "export %s column %02d \"%s\" is %s"
                        .formatted(
                                export,
                                cell.getColumnIndex() + 1,
                                header.getCellText(cell.getColumnIndex()),
                                cell.getType()));
    }
}
