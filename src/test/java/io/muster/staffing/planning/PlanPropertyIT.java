package io.muster.staffing.planning;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Random changes by every route, to jobs with series, sign-ups, hand-overs and crews, on the days around a change of the clocks. Each result must be its preview. Who is affected and who
 * overlaps is worked out here, from the jobs before and after.
 */
class PlanPropertyIT extends OverHttp {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final DateTimeFormatter CELL =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(BERLIN);
    private static final List<String> TERMS = List.of("startsAt", "endsAt", "location", "hourlyRate", "allowances");

    private record Place(long job, Client worker) {}

    private final List<Place> places = new ArrayList<>();
    private final Map<Long, Long> handOvers = new HashMap<>();
    private Random random;
    private LocalDate first;
    private int step;

    @ParameterizedTest
    @CsvSource({"1, 2031-03-28", "2, 2031-10-24"})
    void eachResultIsItsPreviewAndEverybodyAffectedIsToldWhatDiffers(long seed, LocalDate friday) {
        random = new Random(seed);
        first = friday;
        plan();
        var routes = new HashSet<Integer>();
        for (step = 0; step < 30; step++) {
            Map<Long, JsonNode> before = jobs();
            JsonNode job = List.copyOf(before.values()).get(random.nextInt(before.size()));
            Map<Client, List<JsonNode>> told = notices();
            Function<String, Reply> change = changeOf(step % 5, job, before);

            Reply preview = change.apply("dryRun=true").expect(200);
            assertThat(jobs()).as("after a preview").isEqualTo(before);
            assertThat(notices()).as("after a preview").isEqualTo(told);
            Reply result = change.apply("dryRun=false");

            assertThat(gistOf(result)).as("step %s", step).isEqualTo(gistOf(preview));
            if (check(before, jobs(), told, result)) {
                routes.add(step % 5);
            }
        }
        assertThat(routes).as("the routes by which somebody was affected").hasSize(5);
        assertKeptFiguresAreRight();
    }

    /** Two daily series, whose first jobs another system has put. */
    private void plan() {
        var workers = new ArrayList<>(employer.workers(5));
        for (int hour : List.of(8, 22)) {
            Instant start = first.atTime(hour, 0).atZone(BERLIN).toInstant();
            long id = coordinator
                    .put(
                            employer.path() + "/jobs/by-external-id/" + hour,
                            employer.draft(
                                    4,
                                    "title",
                                    "At " + hour,
                                    "startsAt",
                                    start,
                                    "endsAt",
                                    start.plusSeconds(4 * 3600),
                                    "closesAt",
                                    start.minusSeconds(20 * 3600),
                                    "hourlyRate",
                                    "15",
                                    "currency",
                                    "EUR"))
                    .expect(201)
                    .id();
            coordinator
                    .post(
                            "/jobs/" + id + "/repeat",
                            Map.of(
                                    "dates",
                                    first.plusDays(1)
                                            .datesUntil(first.plusDays(4))
                                            .toList()))
                    .expect(201);
        }
        for (long job : jobs().keySet()) {
            Collections.shuffle(workers, random);
            Friends.gather(job, List.copyOf(workers.subList(0, 2)))
                    .signUp(false)
                    .expect(200);
            long single = workers.get(2).signUp(job).expect(201).id();
            handOvers.put(
                    job,
                    workers.get(2)
                            .post("/sign-ups/" + single + "/hand-overs", Map.of())
                            .expect(201)
                            .id());
            workers.subList(0, 3).forEach(worker -> places.add(new Place(job, worker)));
        }
    }

    private Function<String, Reply> changeOf(int route, JsonNode job, Map<Long, JsonNode> all) {
        String path = "/jobs/" + job.get("id");
        Map<String, Object> edit = editOf(job);
        return switch (route) {
            case 0 -> query -> coordinator.patch(path + "?" + query, edit);
            case 1 -> query -> coordinator.patch(path + "/and-later?" + query, edit);
            case 2 -> {
                var move = Map.of(
                        "jobs",
                        Map.of(
                                "jobIds",
                                all.keySet().stream()
                                        .filter(id -> id == job.get("id").asLong() || random.nextInt(3) == 0)
                                        .toList()),
                        "days",
                        random.nextInt(3) - 1,
                        "minutes",
                        30 * (1 + random.nextInt(4)));
                yield query -> coordinator.post(employer.path() + "/plan/move?" + query, move);
            }
            case 3 -> {
                JsonNode keyed = all.values().stream()
                        .filter(one -> one.hasNonNull("externalId"))
                        .toList()
                        .get(random.nextInt(2));
                var body = new HashMap<String, Object>();
                keyed.forEachEntry(body::put);
                body.remove("closesAt");
                body.putAll(editOf(keyed));
                yield query -> coordinator.put(
                        employer.path() + "/jobs/by-external-id/"
                                + keyed.get("externalId").asString() + "?" + query,
                        body);
            }
            default -> {
                String sheet = coordinator
                        .get(employer.path() + "/plan.csv?from=" + first.minusDays(40) + "&to=" + first.plusDays(40))
                        .body()
                        .lines()
                        .map(row -> !row.contains(",M" + job.get("id") + "-")
                                ? row
                                : row.replaceFirst("^(At \\d+),[^,]*", "$1,Dock " + step)
                                        .replace(
                                                CELL.format(at(job, "endsAt")),
                                                at(job, "endsAt")
                                                        .plusSeconds(1800)
                                                        .toString()))
                        .collect(Collectors.joining("\n"));
                yield query -> coordinator.post(employer.path() + "/job-imports?" + query, sheet);
            }
        };
    }

    private Map<String, Object> editOf(JsonNode job) {
        Duration moved = Duration.ofHours(random.nextInt(49) - 24L);
        return switch (random.nextInt(6)) {
            case 0 -> Map.of("location", "Hall " + step);
            case 1 ->
                Map.of(
                        "allowances",
                        job.get("allowances").isEmpty() ? List.of(Map.of("label", "Meal", "amount", "6")) : List.of());
            case 2 -> Map.of("description", "Note " + step, "capacity", 4 + random.nextInt(3));
            default ->
                Map.of(
                        "startsAt",
                        at(job, "startsAt").plus(moved),
                        "endsAt",
                        at(job, "endsAt").plus(moved));
        };
    }

    /** Returns whether anybody was affected. */
    private boolean check(
            Map<Long, JsonNode> before, Map<Long, JsonNode> after, Map<Client, List<JsonNode>> told, Reply result) {
        Set<Long> changed = Sets.filter(
                after.keySet(),
                id -> TERMS.stream()
                        .anyMatch(term ->
                                !after.get(id).get(term).equals(before.get(id).get(term))));
        List<Place> affected =
                places.stream().filter(place -> changed.contains(place.job())).toList();
        assertThat(result.json()
                        .path("affected")
                        .valueStream()
                        .map(one -> one.get("jobId") + " " + one.get("workerId") + " " + one.get("overlaps")))
                .containsExactlyInAnyOrderElementsOf(affected.stream()
                        .map(place -> place.job() + " " + place.worker().accountId() + " " + overlaps(place, after))
                        .toList());
        notices().forEach((worker, now) -> {
            List<String> news = now.stream()
                    .filter(notice -> !told.get(worker).contains(notice)
                            && notice.get("kind").asString().equals("changed"))
                    .map(notice -> notice.get("text").asString())
                    .toList();
            assertThat(news)
                    .hasSameSizeAs(affected.stream()
                            .filter(place -> place.worker().equals(worker))
                            .toList());
            assertThat(news).allSatisfy(text -> {
                String[] parts = text.split("It is now|It was", -1);
                assertThat(parts[2].strip()).as(text).doesNotStartWith(parts[1].strip());
            });
        });
        changed.forEach(job -> assertThat(
                        coordinator.get("/hand-overs/" + handOvers.get(job)).text("status"))
                .isEqualTo("ENDED"));
        return !affected.isEmpty();
    }

    private boolean overlaps(Place place, Map<Long, JsonNode> jobs) {
        JsonNode own = jobs.get(place.job());
        return places.stream()
                .filter(other -> other.worker().equals(place.worker()) && other.job() != place.job())
                .map(other -> jobs.get(other.job()))
                .anyMatch(other -> at(other, "startsAt").isBefore(at(own, "endsAt"))
                        && at(other, "endsAt").isAfter(at(own, "startsAt")));
    }

    private static JsonNode gistOf(Reply reply) {
        return ((ObjectNode) reply.json()).remove(List.of("dryRun"));
    }

    private Map<Long, JsonNode> jobs() {
        return new TreeMap<>(Maps.uniqueIndex(
                coordinator.all("/jobs?organizationId=" + employer.id()),
                job -> job.get("id").asLong()));
    }

    private Map<Client, List<JsonNode>> notices() {
        return Maps.toMap(places.stream().map(Place::worker).distinct().toList(), worker -> worker.all("/me/notices"));
    }

    private static Instant at(JsonNode job, String field) {
        return Instant.parse(job.get(field).asString());
    }
}
