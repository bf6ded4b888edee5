package io.muster.money.payout;

import com.google.common.base.Splitter;
import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.PayoutDetails;
import io.muster.money.payrun.Sepa;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** A run's transfers in euros, as pain.001.001.09. Each is one that a bank can take. */
public record SepaFile(PayRunSummary run, PayBook.Payer payer, List<PayRuns.Transfer> transfers, LocalDate today) {

    public static final String TYPE = "application/xml";

    private static final BigDecimal LARGEST = new BigDecimal("999999999.99");

    private static final int LONGEST_NAME = 70;

    public SepaFile {
        if (transfers.stream().anyMatch(transfer -> transfer.amount().compareTo(LARGEST) > 0)) {
            throw Refusal.of(RefusalCode.PAYOUT_TOO_LARGE);
        }
    }

    public String fileName() {
        return "pay-run-" + run.id() + "-sepa.xml";
    }

    public void write(OutputStream bytes) throws IOException {
        // The same for the same run, so that a bank can spot a second upload; and with the time, for another
        // installation's runs count from 1 too.
        String id = "MUSTER-" + run.id() + "-" + run.createdAt().getEpochSecond();
        String payerName = spelt(payer.name(), LONGEST_NAME);
        String count = String.valueOf(transfers.size());
        String sum = transfers.stream()
                .map(PayRuns.Transfer::amount)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .toPlainString();
        try {
            var buffer = new BufferedOutputStream(bytes);
            var xml = new Elements(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(buffer, "UTF-8"));
            xml.writer.writeStartDocument("UTF-8", "1.0");
            xml.open("Document").writer.writeDefaultNamespace("urn:iso:std:iso:20022:tech:xsd:pain.001.001.09");
            xml.open("CstmrCdtTrfInitn")
                    .open("GrpHdr")
                    .leaf("MsgId", id)
                    .leaf(
                            "CreDtTm",
                            run.createdAt().truncatedTo(ChronoUnit.SECONDS).toString())
                    .leaf("NbOfTxs", count)
                    .leaf("CtrlSum", sum)
                    .leaf("InitgPty/Nm", payerName)
                    .close();
            xml.open("PmtInf")
                    .leaf("PmtInfId", id)
                    .leaf("PmtMtd", "TRF")
                    // One sum on the payer's statement, which shows nobody's wage.
                    .leaf("BtchBookg", "true")
                    .leaf("NbOfTxs", count)
                    .leaf("CtrlSum", sum)
                    .open("PmtTpInf")
                    .leaf("SvcLvl/Cd", "SEPA")
                    .leaf("CtgyPurp/Cd", "SALA")
                    .close()
                    .leaf("ReqdExctnDt/Dt", today.toString())
                    .open("Dbtr")
                    .leaf("Nm", payerName);
            if (payer.country() != null) {
                xml.open("PstlAdr")
                        .leaf("StrtNm", spelt(payer.street(), 70))
                        .leaf("PstCd", spelt(payer.postcode(), 16))
                        .leaf("TwnNm", spelt(payer.town(), 35))
                        .leaf("Ctry", payer.country())
                        .close();
            }
            xml.close()
                    .leaf("DbtrAcct/Id/IBAN", payer.iban())
                    .leaf(
                            payer.bic() == null ? "DbtrAgt/FinInstnId/Othr/Id" : "DbtrAgt/FinInstnId/BICFI",
                            Objects.requireNonNullElse(payer.bic(), "NOTPROVIDED"))
                    .leaf("ChrgBr", "SLEV");
            for (PayRuns.Transfer transfer : transfers) {
                PayoutDetails to = Objects.requireNonNull(transfer.details());
                xml.open("CdtTrfTxInf")
                        .leaf("PmtId/EndToEndId", "RUN-" + run.id() + "-" + transfer.workerId())
                        .open("Amt")
                        .open("InstdAmt");
                xml.writer.writeAttribute("Ccy", "EUR");
                xml.writer.writeCharacters(transfer.amount().toPlainString());
                xml.close()
                        .close()
                        .leaf("Cdtr/Nm", spelt(to.holder(), LONGEST_NAME))
                        .leaf("CdtrAcct/Id/IBAN", Objects.requireNonNull(to.iban()))
                        .leaf("Purp/Cd", "SALA")
                        .leaf("RmtInf/Ustrd", payerName + ", " + PayoutFiles.referenceOf(run))
                        .close();
            }
            xml.writer.writeEndDocument();
            xml.writer.flush();
            buffer.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    private static String spelt(@Nullable String text, int longest) {
        return Sepa.spelt(Objects.requireNonNull(text), longest).orElseThrow();
    }

    private record Elements(XMLStreamWriter writer) {
        Elements open(String name) throws XMLStreamException {
            writer.writeStartElement(name);
            return this;
        }

        Elements close() throws XMLStreamException {
            writer.writeEndElement();
            return this;
        }

        /** Elements within each other, with slashes between their names. */
        Elements leaf(String path, String text) throws XMLStreamException {
            List<String> names = Splitter.on('/').splitToList(path);
            for (String name : names) {
                open(name);
            }
            writer.writeCharacters(text);
            for (int depth = 0; depth < names.size(); depth++) {
                close();
            }
            return this;
        }
    }
}
