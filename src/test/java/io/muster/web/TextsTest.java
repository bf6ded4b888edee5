package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.staffing.job.JobField;
import io.muster.platform.text.Messages;
import io.muster.testing.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
    @Test
    void everyTextThatAViewOrABeanNamesExists() throws IOException {
        var texts = new Messages(PageTexts.class);
        Pattern key = Pattern.compile(
                "\\bt\\.(\\w+)\\b(?!\\()|\\bt\\['([\\w.]*)']|\\b(?:t|texts)\\.of\\(['\"]([\\w.]+)['\"][,)]");
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            assertThat(files.filter(file -> file.toString().matches(".*(\\.xhtml|/web/.*Page\\.java)"))
                            .flatMap(file -> key.matcher(Machine.read(file)).results())
                            .map(found -> Stream.of(1, 2, 3)
                                    .map(found::group)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElseThrow()))
                    .hasSizeGreaterThan(100)
                    .allMatch(texts::has);
        }
    }

    @Test
    void everyJobFieldHasALabelAndSaysWhatIsWrongWithIt() {
        var texts = new Messages(PageTexts.class);
        assertThat(JobField.all())
                .isNotEmpty()
                .allMatch(field -> texts.has("label." + field.name()))
                .filteredOn(field -> field.kind() != JobField.Kind.FLAG)
                .allMatch(field -> texts.has("wrong." + field.name()));
    }

    @Test
    void everyRefusalThatAPageCanMeetIsTranslated() throws IOException {
        var texts = new Messages(PageTexts.class);
        Pattern code = Pattern.compile("Refusal\\s*\\.(?:conflict\\(|of\\(\\s*\\d+,)\\s*\"([a-z-]+)\"");
        Set<String> toldOtherwise = Set.of(
                "body-too-large",
                "incomplete-body",
                "request-timeout",
                "illegal-transition",
                "import-refused",
                "malformed-json",
                "request-in-flight");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".java")
                                    && !file.toString().contains("/api/"))
                            .flatMap(file -> code.matcher(Machine.read(file)).results())
                            .map(found -> found.group(1))
                            .filter(found -> !toldOtherwise.contains(found)))
                    .hasSizeGreaterThan(20)
                    .allMatch(found -> texts.has("refusal." + found));
        }
    }
}
