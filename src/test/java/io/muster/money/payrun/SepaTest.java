package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.iban4j.IbanUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SepaTest {
    private static final String GERMAN = "DE89370400440532013000";
    private static final String SWISS = "CH9300762011623852957";

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', textBlock = """
            Müller, Mueller
            ÖZGÜR Öztürk, OEZGUER Oeztuerk
            Łukasz Żółć, Lukasz Zolc
            Nguyễn Đức, Nguyen Duc
            O’Brien, O'Brien
            Kwabena Ɔsɛi, Kwabena Osei
            Игорь Гоголь, Igor Gogol
            Søren Weiß, Soren Weiss
            Ka­rin, Karin
            ★,
            Ʃam,
            """)
    void aNameStaysWholeOrIsInNoFile(String name, String spelt) {
        assertThat(Sepa.spelt(name, 70)).isEqualTo(Optional.ofNullable(spelt));
    }

    @ParameterizedTest
    @ValueSource(strings = {"00", "01", "99"})
    void checkDigitsThatOnlyPassTheArithmeticAreRefused(String digits) {
        String twin = Map.of("00", "97", "01", "98", "99", "02").get(digits);
        String real = IntStream.range(0, 1000)
                .mapToObj(number -> "DE" + twin + "37040044%010d".formatted(number))
                .filter(IbanUtil::isValid)
                .findFirst()
                .orElseThrow();
        String impossible = "DE" + digits + real.substring(4);

        BankCodes.checkIban(real);
        assertThatThrownBy(() -> BankCodes.checkIban(impossible)).hasMessageContaining("check digits");
        assertThat(to(impossible).isInFile("EUR", payer(GERMAN, null))).isFalse();
    }

    @Test
    void withEitherBankOutsideTheEeaATransferNeedsThePayersAddress() {
        assertThat(to(GERMAN).isInFile("EUR", payer(GERMAN, null))).isTrue();
        assertThat(to(SWISS).obstacle("EUR", payer(GERMAN, null))).contains(PayRunSummary.Obstacle.PAYER_ADDRESS);
        assertThat(to(GERMAN).isInFile("EUR", payer(SWISS, null))).isFalse();
        assertThat(to(SWISS).isInFile("EUR", payer(SWISS, "Bern"))).isTrue();
    }

    @Test
    void aPayerIsInSepaAndHasAWholeAddressOrNone() {
        PayBook.Payer brazilian = payer("BR1800360305000010009795493C1", "Recife");

        assertThatThrownBy(brazilian::check).hasMessageContaining("SEPA area");
        assertThat(to(GERMAN).isInFile("EUR", brazilian)).isFalse();
        assertThatThrownBy(new PayBook.Payer("Harbour", GERMAN, null, null, "3000", "Bern", "CH")::check)
                .hasMessageContaining("street");
        assertThatThrownBy(new PayBook.Payer("Harbour", GERMAN, null, "Quai 1", "3000", "Bern", "Schweiz")::check)
                .hasMessageContaining("country");
    }

    private static PayoutDetails to(String iban) {
        return new PayoutDetails("Ann", iban, null, null, null);
    }

    private static PayBook.Payer payer(String iban, String town) {
        return town == null
                ? new PayBook.Payer("Harbour", iban, null, null, null, null, null)
                : new PayBook.Payer("Harbour", iban, null, "Quai 1", "3000", town, "CH");
    }
}
