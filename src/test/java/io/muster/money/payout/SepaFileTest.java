package io.muster.money.payout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.PayoutDetails;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SepaFileTest {
    private static final String PAYER = "DE89370400440532013000";
    private static final String PAYEE = "NL91ABNA0417164300";
    private static final LocalDate DAY = LocalDate.of(2031, 3, 10);

    /** Its total includes somebody who is paid by hand. */
    private static final PayRunSummary RUN = new PayRunSummary(
            7,
            1,
            PayRunSummary.RunStatus.OPEN,
            "EUR",
            DAY,
            DAY.plusDays(6),
            new BigDecimal("500.00"),
            false,
            2,
            Instant.ofEpochSecond(1_931_500_000, 123_000),
            null,
            null,
            null,
            List.of());

    @Test
    void itCountsAndSumsItsOwnTransfers() throws Exception {
        String xml = valid(file("COBADEFFXXX", DAY, to(3, "Ann", "157.50"), to(4, "Bo", "0.01")));

        assertThat(texts(xml, "NbOfTxs|CtrlSum")).containsExactly("2", "157.51", "2", "157.51");
        assertThat(texts(xml, "InstdAmt Ccy=\"EUR\"")).containsExactly("157.50", "0.01");
        assertThat(texts(xml, "IBAN|BICFI|EndToEndId"))
                .containsExactly(PAYER, "COBADEFFXXX", "RUN-7-3", PAYEE, "RUN-7-4", PAYEE);
        assertThat(texts(xml, "BtchBookg|CtgyPurp><Cd|Purp><Cd")).containsExactly("true", "SALA", "SALA", "SALA");
        assertThat(texts(xml, "StrtNm|PstCd|TwnNm|Ctry")).containsExactly("Hafenstrasse 1", "20457", "Koeln", "DE");
        assertThat(texts(xml, "Ustrd")).containsOnly("Mueller + Co, Pay 2031-03-10 to 2031-03-16, run 7");
    }

    @Test
    void aLaterDownloadHasTheSameIdAndItsOwnDay() throws Exception {
        for (LocalDate day : List.of(DAY, DAY.plusDays(9))) {
            assertThat(texts(valid(file(null, day, to(3, "Ann", "1.00"))), "MsgId|Dt|Id"))
                    .containsExactly("MUSTER-7-1931500000", day.toString(), "NOTPROVIDED");
        }
    }

    @Test
    void namesAreCutAndSpeltInWhatEveryBankTakes() throws Exception {
        String xml = valid(file(
                null,
                DAY,
                to(3, "王伟", "1.00"),
                to(4, "Zoë <Groß>", "1.00"),
                to(5, "Əli Məmmədov", "1.00"),
                to(6, "a".repeat(100), "1.00")));

        assertThat(texts(xml, "Cdtr><Nm")).containsExactly("wang wei", "Zoe Gross", "Ali Mammadov", "a".repeat(70));
    }

    @Test
    void aTransferIsBelowAThousandMillion() throws Exception {
        assertThat(valid(file(null, DAY, to(3, "Ann", "999999999.99")))).contains(">999999999.99<");
        assertThatThrownBy(() -> file(null, DAY, to(3, "Ann", "1000000000.00"))).hasMessage("PAYOUT_TOO_LARGE");
    }

    private static SepaFile file(@Nullable String bic, LocalDate today, PayRuns.Transfer... transfers) {
        return new SepaFile(
                RUN,
                new PayBook.Payer("Müller & Co", PAYER, bic, "Hafenstraße 1", "20457", "Köln", "DE"),
                List.of(transfers),
                today);
    }

    private static PayRuns.Transfer to(long workerId, String holder, String amount) {
        return new PayRuns.Transfer(
                workerId, "Worker", new BigDecimal(amount), new PayoutDetails(holder, PAYEE, null, null, null), true);
    }

    private static String valid(SepaFile file) throws Exception {
        var bytes = new ByteArrayOutputStream();
        file.write(bytes);
        String xml = bytes.toString(UTF_8);
        SchemaFactory.newDefaultInstance()
                .newSchema(SepaFileTest.class.getResource("/pain.001.001.09.xsd"))
                .newValidator()
                .validate(new StreamSource(new StringReader(xml)));
        return xml;
    }

    private static List<String> texts(String xml, String elements) {
        return Pattern.compile("<(?:" + elements + ")>([^<]+)<")
                .matcher(xml)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
