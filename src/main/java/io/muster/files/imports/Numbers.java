package io.muster.files.imports;

import io.muster.files.imports.Cell.Unreadable;
import io.muster.platform.text.Money;
import io.muster.platform.text.Texts;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads counts, money and yes or no. */
final class Numbers {
    private static final Pattern SIGN = Pattern.compile("(?<![a-z])(?:euro|[a-z]{3})(?![a-z])|[€£$¥]|人民币|\\p{IsHan}?元");
    private static final Pattern PER_HOUR = Pattern.compile(" ?(?:/|per |pro |每) ?(?:hour|hr|h|stunde|std\\.?|小时|时)");

    private static final Map<String, String> NAMES = Map.of(
            "€", "EUR", "euro", "EUR", "欧元", "EUR", "£", "GBP", "元", "CNY", "rmb", "CNY", "人民币", "CNY", "美元", "USD",
            "港元", "HKD", "日元", "JPY");

    private static final String YES = "yes|y|ja|true|1|x|是|有|[✓✔√]";

    private Numbers() {}

    static int count(Cell cell) {
        BigDecimal number = decimal(cell.plain().replaceFirst(" ?[人名个]$", ""), cell.numeric(), "noWholeNumber");
        if (number.stripTrailingZeros().scale() > 0 || number.compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) > 0) {
            throw new Unreadable("noCount");
        }
        return number.intValue();
    }

    /** Also as in "18+" and "18 years". */
    static int age(Cell cell) {
        return count(new Cell(cell.plain().replaceFirst(" ?(?:\\+|years?|jahre|周?岁(?:以上)?)$", ""), cell.numeric()));
    }

    /** Also as in "30 min". */
    static int minutes(Cell cell) {
        return count(new Cell(cell.plain().replaceFirst(" ?(?:min(?:ute)?[sn.]?|分钟?)$", ""), cell.numeric()));
    }

    /** Without a "per day" or a "per piece", which a rate of that kind may have. */
    static Cell withoutUnit(Cell cell) {
        return new Cell(
                cell.plain()
                        .replaceFirst(" ?(?:/|per |pro |每) ?(?:tag|schicht|stück|day|shift|piece|pcs?|天|日|班|件|个)$", ""),
                cell.numeric());
    }

    static BigDecimal amount(Cell cell) {
        String text = PER_HOUR.matcher(cell.plain()).replaceFirst("");
        return decimal(
                SIGN.matcher(text)
                        .replaceFirst(sign ->
                                code(sign.group()).isPresent() || sign.group().matches("[$¥]") ? "" : "?")
                        .strip(),
                cell.numeric(),
                "noAmount");
    }

    /** The currency that stands with an amount. $ and ¥ belong to several, so they say nothing. */
    static Optional<String> currencyIn(String plainText) {
        return SIGN.matcher(PER_HOUR.matcher(plainText).replaceFirst(""))
                .results()
                .flatMap(sign -> code(sign.group()).stream())
                .findFirst();
    }

    /** In a header, three letters are a code only in capitals or alone in brackets: "all staff" are not paid in lek. */
    static Optional<String> currencyInHeader(String header) {
        String text = Normalizer.normalize(Texts.shorten(header, 100), Normalizer.Form.NFKC)
                .replaceAll("(?<![(\\[])\\b[A-Z]?[a-z]+\\b|\\b[A-Z]?[a-z]+\\b(?![)\\]/])", "");
        return currencyIn(text.toLowerCase(Locale.ROOT));
    }

    /** Whether a $ or ¥ in the amount can stand for the currency. */
    static boolean signFits(Cell amount, String currency) {
        return (!amount.plain().contains("$") || currency.matches("..D|MXN|BRL|ARS|CLP|COP|DOP|MOP|UYU"))
                && (!amount.plain().contains("¥") || currency.matches("CNY|JPY"));
    }

    static String currency(Cell cell) {
        return code(cell.plain()).orElseThrow(() -> new Unreadable("noCurrencyCode"));
    }

    static boolean flag(Cell cell) {
        if (!isFlag(cell)) {
            throw new Unreadable("noFlag");
        }
        return cell.plain().matches(YES);
    }

    static boolean isFlag(Cell cell) {
        return cell.plain().matches(YES + "|no|n|nein|false|0|否|无");
    }

    private static Optional<String> code(String text) {
        return Optional.of(NAMES.getOrDefault(text, text.toUpperCase(Locale.ROOT)))
                .filter(Money::isCurrency);
    }

    private static BigDecimal decimal(String written, boolean numeric, String otherwise) {
        String text = written.replaceFirst("^\\+", "").replaceAll("(?<=\\d)[ '’](?=\\d{3})", "");
        if (!numeric && text.matches("[1-9]\\d{0,2}[.,]\\d{3}")) {
            throw new Unreadable("thousands");
        } else if (text.matches("\\d{1,15}([.,]\\d+)?(e[+-]?0?\\d)?")) {
            return new BigDecimal(text.replace(',', '.'));
        } else if (text.matches("\\d{1,3}(,\\d{3}){1,3}(\\.\\d+)?")) {
            return new BigDecimal(text.replace(",", ""));
        } else if (text.matches("\\d{1,3}(\\.\\d{3}){1,3}(,\\d+)?")) {
            return new BigDecimal(text.replace(".", "").replace(',', '.'));
        }
        throw new Unreadable(text.matches("-\\d.*") ? "negative" : otherwise);
    }
}
