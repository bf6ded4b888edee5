package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.muster.money.billing.Customer;
import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.DoorPhone;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Random scans, steps and runs on a few shifts, against a model that knows only what was sent. After each step, what a worker has earned by the model is in live
 * runs, in the next run, or named by it. The same holds for what the client owes, and bills. At the end it has all been paid and billed, once.
 */
class PayPropertyIT extends OverHttp {
    private static final int DAYS = 4;

    /** At 60 an hour, so a minute is one yuan. Times are minutes from the scheduled start; the shift has 480. */
    private static final class Shift {
        long job;
        long id;
        int worker;
        int day;
        final TreeSet<Integer> ins = new TreeSet<>();
        final TreeSet<Integer> outs = new TreeSet<>();
        Integer setOut;
        boolean closed;
        int pause;

        int in() {
            return ins.isEmpty() ? 0 : ins.first();
        }

        boolean finished() {
            return closed || (!ins.isEmpty() && !outs.isEmpty());
        }

        long earned() {
            return !finished() ? 0 : (setOut != null ? setOut : outs.isEmpty() ? 480 : outs.last()) - in() - pause;
        }
    }

    private record Run(long id, int from, int to, Map<Integer, Long> amounts) {}

    private final List<Shift> shifts = new ArrayList<>();
    private final List<Run> open = new ArrayList<>();
    private final List<Run> paid = new ArrayList<>();
    private final long[] adjusted = new long[2];
    private final Set<String> seen = new TreeSet<>();
    private final Map<Long, JsonNode> liveBills = new TreeMap<>();
    private Customer customer;
    private Agency agency;
    private DoorPhone phone;
    private DoorPhone doorStaff;
    private List<Client> workers;
    private Instant start;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void everyEarnedAmountIsPaidOnceOrNamed(long seed) {
        var random = new Random(seed);
        var billing = new Random(-seed);
        agency = new Agency(employer);
        customer = Customer.of(employer, "billingRate", "120");
        phone = DoorPhone.of(employer);
        String number = Employer.newNumber();
        coordinator
                .patch(employer.pathOf(employer.joiner("Door", number).accountId()), Map.of("role", "door"))
                .expect(200);
        doorStaff = new DoorPhone(Visitor.loggedIn(Cluster.first(), number, Owner.PASSWORD));
        workers = List.of(employer.member(), employer.member());
        start = LocalDate.now(ZoneOffset.UTC).minusDays(20).atTime(8, 0).toInstant(ZoneOffset.UTC);
        IntStream.range(0, DAYS).forEach(this::plan);

        for (int step = 0; step < 130; step++) {
            step(random);
            int day = random.nextInt(DAYS);
            assertNothingIsForgotten(day, day + random.nextInt(2));
            billOrVoid(billing);
        }
        assertThat(seen)
                .contains(
                        "in",
                        "out",
                        "slip",
                        "close",
                        "correct",
                        "undo",
                        "adjust",
                        "run",
                        "paid",
                        "unpaid",
                        "void",
                        "bill",
                        "void bill");
        for (Shift shift : shifts) {
            close(shift);
            coordinator.move(shift.id, "approve").expect(200);
        }
        IntStream.range(0, 2).forEach(worker -> adjust(worker, "bonus", 10_000));
        run(0, DAYS);
        for (int worker = 0; worker < 2; worker++) {
            assertThat(inRuns(worker)).as("paid to worker %s", worker).isEqualTo(owed(worker));
        }
        assertThat(preview(0, DAYS).get("leftOut")).isEmpty();
        bill(0, DAYS);
        shifts.forEach(
                shift -> assertThat(billed(shift)).as("billed of %s", shift.id).isEqualTo(2 * shift.earned()));
        liveBills.forEach((id, issued) ->
                assertThat(coordinator.get("/bills/" + id).json()).isEqualTo(issued));
        assertKeptFiguresAreRight();
    }

    private void plan(int day) {
        long job = employer.job(
                2,
                "startsAt",
                at(day, 0),
                "endsAt",
                at(day, 480),
                "timeZone",
                "UTC",
                "autoAdmit",
                true,
                "clientId",
                customer.id(),
                "hourlyRate",
                "60",
                "currency",
                "CNY");
        for (int worker = 0; worker < 2; worker++) {
            var shift = new Shift();
            shift.job = job;
            shift.id = employer.walkIn(job, workers.get(worker).accountId());
            shift.worker = worker;
            shift.day = day;
            shifts.add(shift);
        }
    }

    private void step(Random random) {
        Shift shift = shifts.get(random.nextInt(shifts.size()));
        List<String> steps = List.of(
                "in", "in", "out", "out", "slip", "close", "correct", "undo", "approve", "approve", "approve", "adjust",
                "run", "run", "paid", "unpaid", "void");
        String step = steps.get(random.nextInt(steps.size()));
        // Scans lie so far apart that none repeats another.
        int in = 20 * random.nextInt(-1, 3);
        int out = 480 + 20 * random.nextInt(-6, 2);
        int day = random.nextInt(DAYS);
        boolean made = switch (step) {
            case "in" -> {
                phone.send(shift.job, shift.id, "CHECK_IN", at(shift.day, in));
                yield shift.ins.add(in);
            }
            case "out" -> {
                phone.send(shift.job, shift.id, "FINISH", at(shift.day, out));
                yield shift.outs.add(out);
            }
            case "slip" -> slip(shift, random.nextBoolean(), 20 * random.nextInt(3, 9));
            case "close" -> close(shift);
            case "correct" -> shift.finished() && correct(shift, out, random.nextInt(60));
            case "undo" -> shift.finished() && undo(shift);
            case "approve" -> coordinator.move(shift.id, "approve").status() == 200;
            case "adjust" -> adjust(shift.worker, random.nextBoolean() ? "bonus" : "advance", random.nextInt(1, 300));
            case "run" -> run(day, day + random.nextInt(2));
            case "paid" -> !open.isEmpty() && pay(open.remove(0), random.nextInt(4));
            case "unpaid" -> !paid.isEmpty() && pay(paid.remove(random.nextInt(paid.size())), shift.worker);
            default ->
                !open.isEmpty()
                        && agency.close(open.remove(open.size() - 1).id(), "void")
                                        .expect(200)
                                        .status()
                                == 200;
        };
        if (made) {
            seen.add(step);
        }
        JsonNode now = coordinator.get("/sign-ups/" + shift.id).json();
        assertThat(
                        now.get("finishedAt").isNull()
                                ? 0
                                : now.at("/pay/paidMinutes").asLong())
                .as("%s after %s", now, step)
                .isEqualTo(shift.earned());
    }

    /** Door staff tapped the wrong row and undid it, and both arrive now. Nothing comes of it, unless the tap meets one of the other kind and so looks like a whole shift. */
    private boolean slip(Shift shift, boolean in, int minute) {
        if (in && !shift.finished() && !shift.outs.isEmpty()) {
            return false;
        }
        String key = UUID.randomUUID().toString();
        doorStaff.send(shift.job, shift.id, in ? "CHECK_IN" : "FINISH", at(shift.day, minute), "key", key);
        doorStaff.send(
                shift.job,
                shift.id,
                "UNDO",
                at(shift.day, minute),
                "undoes",
                key,
                "seen",
                in ? "CHECKED_IN" : "FINISHED");
        return true;
    }

    private boolean close(Shift shift) {
        coordinator
                .post(
                        "/jobs/" + shift.job + "/sign-ups/finish",
                        Map.of("entries", List.of(Map.of("signUpId", shift.id))))
                .expect(200);
        shift.closed = true;
        return true;
    }

    private boolean correct(Shift shift, int out, int pause) {
        coordinator
                .post(
                        "/sign-ups/" + shift.id + "/correct",
                        Map.of("finishedAt", at(shift.day, out), "breakMinutes", pause, "reason", "Mended"))
                .expect(200);
        shift.setOut = out;
        shift.pause = pause;
        return true;
    }

    /** Back to the start, so that the scans which follow find nobody checked in. */
    private boolean undo(Shift shift) {
        Stream.of(1, 2).forEach(twice -> coordinator.move(shift.id, "undo").expect(200));
        shift.ins.clear();
        shift.outs.clear();
        shift.setOut = null;
        shift.closed = false;
        shift.pause = 0;
        return true;
    }

    private boolean adjust(int worker, String kind, int amount) {
        agency.adjust(workers.get(worker), kind, "" + amount).expect(201);
        adjusted[worker] += kind.equals("bonus") ? amount : -amount;
        return true;
    }

    private boolean run(int from, int to) {
        Reply reply = coordinator.post(agency.runs(), period(from, to));
        if (reply.status() == 409) {
            reply.expect(409, "nothing-to-pay");
            return false;
        }
        var amounts = new HashMap<Integer, Long>();
        reply.expect(201).json().get("workers").forEach(one -> amounts.put(indexOf(one), amountOf(one)));
        assertThat(amounts.values()).allMatch(amount -> amount >= 0);
        return open.add(new Run(reply.id(), from, to, amounts));
    }

    private boolean pay(Run run, int unpaid) {
        boolean fails = run.amounts().remove(unpaid) != null;
        coordinator
                .post(
                        "/pay-runs/" + run.id() + "/paid",
                        Map.of("unpaid", fails ? List.of(workers.get(unpaid).accountId()) : List.of()))
                .expect(200);
        paid.add(run);
        return true;
    }

    private void assertNothingIsForgotten(int from, int to) {
        JsonNode next = preview(from, to);
        List<JsonNode> leftOut = next.get("leftOut").valueStream().toList();
        for (int worker = 0; worker < 2; worker++) {
            int index = worker;
            Map<Long, Long> settled =
                    workers.get(worker).all("/accounts/" + workers.get(worker).accountId() + "/statements").stream()
                            .flatMap(statement -> statement.get("lines").valueStream())
                            .collect(Collectors.groupingBy(
                                    line -> line.get("signUpId").asLong(0),
                                    Collectors.summingLong(PayPropertyIT::amountOf)));
            long accounted = inRuns(worker)
                    + Stream.concat(next.get("workers").valueStream(), leftOut.stream())
                            .filter(one -> indexOf(one) == index)
                            .mapToLong(PayPropertyIT::amountOf)
                            .sum();
            for (Shift shift :
                    shifts.stream().filter(one -> one.worker == index).toList()) {
                List<String> reasons = leftOut.stream()
                        .filter(one -> one.get("signUpId").asLong(0) == shift.id)
                        .map(one -> one.get("reason").asString())
                        .toList();
                boolean covered = (shift.day >= from && shift.day <= to)
                        || Stream.concat(open.stream(), paid.stream())
                                .anyMatch(run -> shift.day >= run.from() && shift.day <= run.to());
                if (covered) {
                    assertThat(reasons).as("day %s is covered", shift.day).doesNotContain("earlier");
                }
                if (!shift.finished()) {
                    // Nothing is taken back until somebody says what became of it.
                    accounted -= settled.getOrDefault(shift.id, 0L);
                    if (settled.containsKey(shift.id)
                            ? settled.get(shift.id) != 0
                            : covered || (shift.day < from && shift.ins.size() + shift.outs.size() > 0)) {
                        assertThat(reasons)
                                .as("day %s is unfinished", shift.day)
                                .containsExactly("not-finished");
                    }
                } else if (!covered && shift.day > to && !settled.containsKey(shift.id)) {
                    accounted += shift.earned();
                }
            }
            assertThat(accounted).as("worker %s in %s", worker, next).isEqualTo(owed(worker));
        }
    }

    /** After a bill, each finished shift of its days is billed to the minute, or named. */
    private void billOrVoid(Random random) {
        int step = random.nextInt(8);
        int day = random.nextInt(DAYS);
        if (step < 2) {
            List<Long> named = coordinator
                    .post(employer.path() + "/bills?dryRun=true", billOf(day, day))
                    .json()
                    .get("leftOut")
                    .valueStream()
                    .map(one -> one.get("signUpId").asLong())
                    .toList();
            bill(day, day);
            shifts.stream()
                    .filter(shift -> shift.day == day && !named.contains(shift.id))
                    .forEach(shift -> assertThat(billed(shift))
                            .as("billed of %s", shift.id)
                            .isEqualTo(2 * shift.earned()));
        } else if (step == 2 && !liveBills.isEmpty()) {
            long id = Iterables.get(liveBills.keySet(), random.nextInt(liveBills.size()));
            coordinator.post("/bills/" + id + "/void").expect(200);
            liveBills.remove(id);
            seen.add("void bill");
        }
    }

    private void bill(int from, int to) {
        Reply reply = coordinator.post(employer.path() + "/bills", billOf(from, to));
        if (!reply.outcome().equals("nothing-to-bill")) {
            liveBills.put(reply.expect(201).id(), reply.json());
            seen.add("bill");
        }
    }

    private Map<String, Object> billOf(int from, int to) {
        var request = new HashMap<>(period(from, to));
        request.put("clientId", customer.id());
        return request;
    }

    private long billed(Shift shift) {
        return liveBills.values().stream()
                .flatMap(bill -> bill.get("lines").valueStream())
                .filter(line -> line.get("signUpId").asLong() == shift.id)
                .mapToLong(PayPropertyIT::amountOf)
                .sum();
    }

    private long owed(int worker) {
        return adjusted[worker]
                + shifts.stream()
                        .filter(shift -> shift.worker == worker)
                        .mapToLong(Shift::earned)
                        .sum();
    }

    private long inRuns(int worker) {
        return Stream.concat(open.stream(), paid.stream())
                .mapToLong(run -> run.amounts().getOrDefault(worker, 0L))
                .sum();
    }

    private JsonNode preview(int from, int to) {
        return coordinator
                .post(agency.runs() + "?dryRun=true", period(from, to))
                .expect(200)
                .json();
    }

    private Map<String, Object> period(int from, int to) {
        return Map.of(
                "from",
                LocalDate.ofInstant(at(from, 0), ZoneOffset.UTC),
                "to",
                LocalDate.ofInstant(at(to, 0), ZoneOffset.UTC),
                "currency",
                "CNY");
    }

    private Instant at(int day, int minute) {
        return start.plus(Duration.ofDays(day).plusMinutes(minute));
    }

    private int indexOf(JsonNode part) {
        return part.get("workerId").asLong() == workers.get(0).accountId() ? 0 : 1;
    }

    private static long amountOf(JsonNode part) {
        return part.get("amount").isNull()
                ? 0
                : new BigDecimal(part.get("amount").asString()).longValueExact();
    }
}
