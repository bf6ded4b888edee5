package io.muster.promises;

import io.muster.platform.RefusalCode;
import io.muster.platform.config.Setting;
import io.muster.platform.http.Problem;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a program may rely on, one fact to a line. */
final class PublicInterface {
    /** The one page that offers Java classes to programs. */
    private static final Path LOCKS = Path.of("docs", "developing", "locks.md");

    /** The classes that it offers, under {@code io.muster}. No others are promised. */
    private static final List<String> SHOWN = List.of(
            "lock.ClusterLock",
            "lock.Fences",
            "lock.Lease",
            "lock.LeaseTerms",
            "lock.LeaseTerms$Fixed",
            "lock.LeaseTerms$Renewing",
            "platform.Transactions");

    private PublicInterface() {}

    static Set<String> of(Node node) {
        var lines = new TreeSet<>(
                ApiPromises.in(node.anonymous().get("//openapi?format=json").json()));
        Stream.of(problems(), ExportColumns.of(node), settings(), classes(), events(node))
                .forEach(part -> part.forEach(lines::add));
        // The source has this code in a constant, where problems() does not look.
        found("(--[a-z-]+)(?:\\)| \\|)", Machine.read(Path.of("server-config/run")), "flag $1")
                .forEach(lines::add);
        return lines;
    }

    /** Without the methods that the page on locks does not name. */
    static List<String> toPromise(Node node) {
        String docs = Machine.read(LOCKS);
        return of(node).stream()
                .filter(line -> !line.startsWith("method ")
                        || Pattern.compile("[.`]" + line.replaceFirst(".*#(\\w+).*", "$1") + "[(`]")
                                .matcher(docs)
                                .find())
                .toList();
    }

    /** Whether a recorded line binds. Release 1 also recorded classes that the docs only explain. */
    static boolean binds(String line) {
        return !line.matches("(class|method) .*")
                || SHOWN.contains(line.replaceFirst("\\w+ io\\.muster\\.([^#]+).*", "$1"));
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
