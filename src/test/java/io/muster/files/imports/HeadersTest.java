package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.files.exports.PlanKey;
import io.muster.files.exports.PlanSheets;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.Visibility;
import io.muster.web.PageTexts;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a page exports in any language, the import reads. */
class HeadersTest {
    private static final Messages TEXTS = new Messages(PageTexts.class);

    @ParameterizedTest
    @EnumSource
    void everyColumnOfThePlanIsKnownInEveryLanguage(Language language) {
        assertThat(JobField.all())
                .allSatisfy(field -> assertThat(Field.named(header(language, PlanSheets.headerOf(field))))
                        .as(field.name())
                        .contains(Field.of(field.name())));
        assertThat(Field.named(header(language, PlanKey.HEADER))).contains(Field.KEY);
        assertThat(Stream.of("Name", "Email", "Note", "Birth date")
                        .map(column -> new MemberTable(List.of(), List.of(), List.of())
                                .fieldOf(header(language, column))
                                .orElseThrow()))
                .containsExactly(MemberTable.NAME, MemberTable.EMAIL, MemberTable.NOTE, MemberTable.BIRTH_DATE);

        assertThat(new MemberTable(List.of(), List.of(), List.of())
                        .fieldOf(header(language, "Phone"))
                        .orElseThrow())
                .isIn(MemberTable.NUMBERS);
    }

    @Test
    void aGermanSheetIsReadAsPeopleWriteIt() {
        assertThat(
                        read(
                                "Schicht;Ort;Rolle;Datum;Uhrzeit;Plätze;Stundenlohn;Nur Mitglieder\nTheke;Zelt;Bar;Sa., 8. März 2031;18 bis 22:30 Uhr;4;15,50 € pro Stunde;ja\n"))
                .extracting(
                        JobDraft::title,
                        JobDraft::location,
                        JobDraft::role,
                        JobDraft::startsAt,
                        JobDraft::endsAt,
                        JobDraft::capacity,
                        JobDraft::hourlyRate,
                        JobDraft::visibility)
                .containsExactly(
                        "Theke",
                        "Zelt",
                        "Bar",
                        Instant.parse("2031-03-08T17:00:00Z"),
                        Instant.parse("2031-03-08T21:30:00Z"),
                        4,
                        new BigDecimal("15.50"),
                        Visibility.MEMBERS);
    }

    @Test
    void aRoleWithoutATitleBesideItIsTheTitle() {
        assertThat(read("Role,Date,Start,End,Places\nBar,2031-03-08,18:00,22:00,4\n"))
                .extracting(JobDraft::title, JobDraft::role)
                .containsExactly("Bar", null);
    }

    private static JobDraft read(String file) {
        return JobFile.read(
                        file.getBytes(UTF_8),
                        1,
                        new ImportOptions("Europe/Berlin", null, null, null, null, true),
                        List.of(),
                        List.of(),
                        2031,
                        draft -> {})
                .jobs()
                .get(2);
    }

    private static String header(Language language, String english) {
        return TEXTS.text(language, "column." + english.replace(' ', '-'), Map.of());
    }
}
