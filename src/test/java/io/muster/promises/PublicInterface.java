package io.muster.promises;

import io.muster.platform.RefusalCode;
import io.muster.platform.config.Setting;
import io.muster.platform.http.Problem;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** All that a program may rely on, one fact to a line. */
final class PublicInterface {
    /** The classes that the docs show, under {@code io.muster}. */
    private static final List<String> SHOWN = List.of(
            "exchange.imports.Field",
            "job.JobEvent",
            "lock.ClusterLock",
            "lock.Fences",
            "lock.Lease",
            "lock.LeaseTerms",
            "lock.LeaseTerms$Fixed",
            "lock.LeaseTerms$Renewing",
            "platform.Caller",
            "platform.Dialect",
            "platform.Refusal",
            "platform.Transactions",
            "signup.PlaceSteps");

    private PublicInterface() {}

    static Set<String> of(Node node) {
        var lines = new TreeSet<>(
                ApiPromises.in(node.anonymous().get("//openapi?format=json").json()));
        Stream.of(problems(), exportColumns(node), settings(), classes(), events(node))
                .forEach(part -> part.forEach(lines::add));
        found("(?m)^ +(--[a-z-]+)\\)", Machine.read(Path.of("server-config/run")), "flag $1")
                .forEach(lines::add);
        return lines;
    }

    /** Without the methods that the docs do not name. */
    static List<String> toPromise(Node node) {
        String docs = filesUnder("docs", ".*\\.md");
        return of(node).stream()
                .filter(line -> !line.startsWith("method ")
                        || Pattern.compile("[.`]" + line.replaceFirst(".*#(\\w+).*", "$1") + "[(`]")
                                .matcher(docs)
                                .find())
                .toList();
    }

    /** The codes and facts that the source uses, for no test provokes them all. Those of the pages are no part of the API. */
    private static Stream<String> problems() {
        String source = filesUnder("src/main/java", "(?!.*/muster/web/).*\\.java");
        return Stream.concat(
                found("\\bRefusalCode\\.([A-Z_]+)\\b", source, "$1")
                        .map(RefusalCode::valueOf)
                        .map(code -> "problem " + Problem.statusOf(code) + " " + code.slug()),
                found("\\.with\\(\\s*\"(\\w+)\"", source, "problem field $1"));
    }

    /** Each column's position, name and type of cell, from a job on which every column has a value. */
    private static Stream<String> exportColumns(Node node) {
        Employer employer = Employer.on(node);
        Client coordinator = employer.coordinator();
        Map<String, Object> draft =
                employer.draft(1, "autoAdmit", true, "location", "Dock", "hourlyRate", "18.50", "currency", "EUR");
        long job = coordinator.post("/jobs", draft).expect(201).id();
        long other = employer.job(1);
        Client worker = employer.worker();
        long signUp = worker.signUp(job).expect(201).id();
        worker.signUp(other).expect(201);
        employer.worker().joinWaitlist(job).expect(201);
        coordinator
                .patch("/jobs/" + other, Map.of("startsAt", draft.get("startsAt")))
                .expect(200);
        coordinator.move(signUp, "check-in").expect(200);
        coordinator
                .post("/sign-ups/" + signUp + "/finish", Map.of("reason", "Done"))
                .expect(200);
        return Stream.concat(
                columns("roster", coordinator.get("/jobs/" + job + "/roster.xlsx")),
                columns("pay", coordinator.get("/organizations/" + employer.id() + "/pay.xlsx")));
    }

    private static Stream<String> columns(String export, Reply file) {
        var rows = Machine.unchecked(() -> {
            try (var book = new ReadableWorkbook(
                    new ByteArrayInputStream(file.expect(200).response().body()))) {
                return book.getFirstSheet().read();
            }
        });
        return rows.stream()
                .skip(1)
                .flatMap(row -> row.stream().filter(Objects::nonNull))
                .map(cell -> "export %s column %02d \"%s\" is %s"
                        .formatted(
                                export,
                                cell.getColumnIndex() + 1,
                                rows.get(0).getCellText(cell.getColumnIndex()),
                                cell.getType()));
    }

    private static Stream<String> settings() {
        return Stream.of(Setting.class.getFields())
                .filter(field -> field.getType() == Setting.class)
                .map(field -> "setting "
                        + Machine.unchecked(() -> (Setting<?>) field.get(null)).variable() + " is "
                        + field.getGenericType().getTypeName().replaceFirst(".*[<.]([^<.]+)>", "$1"));
    }

    private static Stream<String> classes() {
        return SHOWN.stream()
                .map(name -> Machine.unchecked(() -> Class.forName("io.muster." + name)))
                .flatMap(type -> Stream.concat(
                        Stream.of("class " + type.getName()),
                        Stream.of(type.getMethods())
                                .filter(method ->
                                        method.getDeclaringClass().getName().startsWith("io.muster."))
                                .map(method -> "method " + type.getName() + "#" + method.getName()
                                        + Stream.of(method.getParameterTypes())
                                                .map(Class::getSimpleName)
                                                .toList()
                                        + " returns " + method.getReturnType().getSimpleName())));
    }

    /** The refusal of an unknown event lists the known ones. */
    private static Stream<String> events(Node node) {
        Reply refusal = node.admin()
                .post("/webhooks", Map.of("environment", "a", "service", "b", "path", "/c", "events", List.of("?")));
        return found("[a-z-]+\\.[a-z-]+", refusal.expectInvalid("events").text("detail"), "webhook event $0");
    }

    private static Stream<String> found(String regex, String text, String line) {
        Pattern pattern = Pattern.compile(regex);
        return pattern.matcher(text)
                .results()
                .map(match -> pattern.matcher(match.group()).replaceFirst(line));
    }

    private static String filesUnder(String folder, String names) {
        return Machine.unchecked(() -> {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                return files.filter(file -> file.toString().matches(names))
                        .map(Machine::read)
                        .collect(Collectors.joining("\n"));
            }
        });
    }
}
