package io.muster.web;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import io.muster.staffing.job.JobField;
import io.muster.testing.Machine;
import java.io.IOException;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A view names its bean's fields in strings, so a slip would show only in a browser. */
class FormBindingsTest {
    private static final Path WEBAPP = Path.of("src/main/webapp");
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Map<String, Class<?>> INPUT_TYPES =
            Map.of("date", LocalDate.class, "datetime-local", LocalDateTime.class, "number", Integer.class);

    @Test
    void everyInputOfAViewIsAFieldOfItsFormsBean() throws Exception {
        var checked = new ArrayList<String>();
        for (Path view : files(WEBAPP, ".*/webapp/admin.*\\.xhtml")) {
            String source = withTags(Machine.read(view));
            Class<?> page =
                    classNamed(CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_CAMEL, first("#\\{(\\w+)\\.open}", source)));
            String bean = "";
            Matcher tags =
                    Pattern.compile("<m:(form|field|check) [^>]*>|</m:form>").matcher(source);
            while (tags.find()) {
                String name = first(" name=\"(\\w+)\"", tags.group());
                if (tags.group().contains("m:form")) {
                    bean = first(" bean=\"#\\{page\\.(\\w+)}\"", tags.group());
                } else if (!name.isEmpty()) {
                    String input = view + ": " + bean + "." + name;
                    Field form = requireNonNull(RecordPropertyResolver.formOf(page, bean), input);
                    assertThat(form.getType().getDeclaredFields())
                            .as(input)
                            .anyMatch(field -> field.getName().equals(name));
                    Class<?> expected = tags.group(1).equals("check")
                            ? boolean.class
                            : INPUT_TYPES.get(first(" type=\"([\\w-]+)\"", tags.group()));
                    if (expected != null) {
                        assertThat(form.getType().getDeclaredField(name).getType())
                                .as(input)
                                .isEqualTo(expected);
                    }
                    checked.add(input);
                }
            }
            Matcher direct =
                    Pattern.compile("page\\.(form|formOf\\(row\\))\\.(\\w+)").matcher(source);
            while (direct.find()) {
                Class<?> form = direct.group(1).equals("form")
                        ? requireNonNull(RecordPropertyResolver.formOf(page, "form"), view.toString())
                                .getType()
                        : Stream.of(page.getMethods())
                                .filter(method -> method.getName().equals("formOf"))
                                .findAny()
                                .orElseThrow()
                                .getReturnType();
                assertThat(form.getDeclaredFields())
                        .as(view + ": " + direct.group())
                        .anyMatch(field -> field.getName().equals(direct.group(2)));
            }
        }
        assertThat(checked).hasSizeGreaterThan(100);
    }

    @Test
    void theJobFormHasEveryFieldOfAJob() throws Exception {
        Map<JobField.Kind, Class<?>> types = Map.of(
                JobField.Kind.LINE, String.class,
                JobField.Kind.PARAGRAPHS, String.class,
                JobField.Kind.MOMENT, LocalDateTime.class,
                JobField.Kind.COUNT, Integer.class,
                JobField.Kind.AMOUNT, BigDecimal.class,
                JobField.Kind.FLAG, boolean.class);
        for (JobField field : JobField.all()) {
            Class<?> type = classNamed("JobForm").getDeclaredField(field.name()).getType();
            if (types.containsKey(field.kind()) && !field.name().equals("timeZone")) {
                assertThat(type).as(field.name()).isEqualTo(types.get(field.kind()));
            }
        }
    }

    /** With the source of each tag before its use, apart from those of a form itself. */
    private static String withTags(String source) {
        return Pattern.compile("<m:(?!form |field |check )(\\w+)")
                .matcher(source)
                .replaceAll(tag -> Matcher.quoteReplacement(
                        withTags(Machine.read(WEBAPP.resolve("WEB-INF/tags/" + tag.group(1) + ".xhtml")))
                                + tag.group()));
    }

    private static Class<?> classNamed(String name) throws IOException, ClassNotFoundException {
        Path file = files(SOURCES, ".*/web/admin/(.*/)?" + name + "\\.java").get(0);
        return Class.forName(
                SOURCES.relativize(file).toString().replace(".java", "").replace('/', '.'));
    }

    private static List<Path> files(Path root, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().matches(pattern)).toList();
        }
    }

    private static String first(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
    }
}
