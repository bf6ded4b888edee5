package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportLimitsTest {
    @Test
    void aFileJustPastALimitIsRefusedByThatLimitsName() {
        Oversized.pastEachLimit(1)
                .forEach((limit, file) -> assertThatThrownBy(() -> read(file))
                        .hasMessageContaining(limit)
                        .matches(refusal -> Problem.statusOf(((Refusal) refusal).code()) == 413));
    }

    @Test
    void oneJustBelowIsRead() {
        assertThat(read(Oversized.sharingADescription(1190, 9990)).jobs()).hasSize(1190);
    }

    @Test
    void aCellBeyondTheLastColumnIsNotMadeRoomFor() {
        byte[] sheet = "<row r=\"1\"><c r=\"ZZZZZZ1\"/></row>".getBytes(UTF_8);
        var sizes = new WorkbookSizes();
        sizes.beginPart("xl/worksheets/sheet1.xml");

        assertThatThrownBy(() -> sizes.count(sheet, sheet.length)).hasMessageContaining("damaged");
    }

    @Test
    void whatFollowsAnEmptyLastRowIsNoPartOfIt() {
        byte[] sheet = ("<sheetData><row r=\"9\" ht=\"20\"/></sheetData>"
                        + "<hyperlink ref=\"A1\" r:id=\"rId1\"/>".repeat(50_000))
                .getBytes(UTF_8);
        var sizes = new WorkbookSizes();
        sizes.beginPart("xl/worksheets/sheet1.xml");

        assertThatCode(() -> sizes.count(sheet, sheet.length)).doesNotThrowAnyException();
    }

    @Test
    void aFileInsideAFormIsToldHowToBeSent() {
        assertThatThrownBy(() -> read(
                        "--x\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\ntitle,date,start,end,capacity\r\n--x--"
                                .getBytes(UTF_8)))
                .hasMessageContaining("--data-binary");
    }

    @Test
    void everyErrorIsCountedAndTheFirstAreListed() {
        assertThatThrownBy(() -> read(
                        ("title,date,start,end,capacity\n" + "A,2131-01-01,x,9:00,y\n".repeat(1000)).getBytes(UTF_8)))
                .hasMessageContaining("2000 errors in all")
                .matches(refusal -> ((List<?>) ((Refusal) refusal).facts().get("errors")).size() == 200);
    }

    private static JobFile read(byte[] file) {
        return JobFile.read(
                file,
                1,
                new ImportOptions("UTC", null, null, null, null, true),
                List.of(),
                List.of(),
                2131,
                draft -> {});
    }
}
