package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.RefusalCode;
import io.muster.platform.text.Messages;
import io.muster.staffing.job.JobField;
import io.muster.testing.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void everyRefusalThatAPageCanMeetIsTranslated() {
        var texts = new Messages(PageTexts.class);
        Set<String> toldOtherwise = Set.of(
                "body-too-large",
                "idempotency-key-reused",
                "illegal-transition",
                "import-refused",
                "incomplete-body",
                "internal-server-error",
                "invalid-input",
                "malformed-json",
                "request-in-flight",
                "request-timeout");
        assertThat(Stream.of(RefusalCode.values()).map(RefusalCode::slug).filter(code -> !toldOtherwise.contains(code)))
                .hasSizeGreaterThan(20)
                .allMatch(code -> texts.has("refusal." + code));
    }

    /** The columns of files keep the names that programs know, and the system's pages are for administrators. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "en; (?i)\\bjobs?\\b|\\badmit",
                "de; \\bJobs?\\b|Einsatz\\b|Einsätze|zugelassen|Anmelde(link|seite)",
                "zh-CN; 岗位|录用|入场|协调员|组织"
            })
    void eachThingHasOneWordAndNoVariableIsNamed(String language, String otherWords) {
        assertThat(Stream.of("web", "notification/notice", "staffing/eligibility", "files/imports")
                        .flatMap(room -> Machine.read(Path.of(
                                        "src/main/resources/io/muster", room, "texts_" + language + ".properties"))
                                .lines())
                        .filter(line -> line.contains("=") && !line.matches("(#|column\\.|noSmtp=|noSmsProvider=).*"))
                        .map(line -> line.substring(line.indexOf('=') + 1)))
                .hasSizeGreaterThan(2000)
                .noneMatch(Pattern.compile(otherWords + "|MUSTER_").asPredicate());
    }
}
