package io.muster.staffing.job;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.muster.platform.text.Hours;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Allowances and overtime as people type them into a form or a cell: one to a line, or with semicolons between them. */
public final class PayText {

    private static final Pattern ALLOWANCE =
            Pattern.compile("(\\D*?[^\\d\\s:=.,€£$¥+-])[\\s:=]*(\\d{1,9}(?:\\.\\d{1,2}|,\\d{1,2})?)\\s*元?");
    private static final Pattern LABELLED = Pattern.compile("([^:]+):\\s*(\\d{1,9}(?:\\.\\d{1,4})?)");
    private static final Pattern QUOTED_OR_LINE =
            Pattern.compile("\"((?:[^\"]++|\"\"){1,200}+)\": *(\\d{1,9}(?:\\.\\d{1,4})?)|[^\\r\\n]+");
    private static final Pattern TIER = Pattern.compile(
            "(?i)(\\d{1,2}(?:[.,]\\d{1,2})?)\\s*(?:h|小时)?[\\s:=x×*]+(\\d{1,2}(?:[.,]\\d{1,4})?)\\s*[x×倍]?");

    private PayText() {}

    /** Such as {@code Meal: 15}. A label in quotes may have any character. Throws {@link IllegalArgumentException} for anything else. */
    public static List<PayTerms.Allowance> allowances(String text) {
        return QUOTED_OR_LINE
                .matcher(text)
                .results()
                .flatMap(line -> line.group(1) != null
                        ? Stream.of(new PayTerms.Allowance(line.group(1).replace("\"\"", "\""), number(line.group(2))))
                        : parts(line.group())
                                .map(part -> match(LABELLED.matcher(part).matches() ? LABELLED : ALLOWANCE, part))
                                .map(found -> new PayTerms.Allowance(found.group(1), number(found.group(2)))))
                .toList();
    }

    /** The hours, then the factor, such as {@code 8: 1.5}. Throws {@link IllegalArgumentException} for anything else. */
    public static List<PayTerms.Overtime> overtime(String text) {
        return parts(text)
                .map(part -> match(TIER, part))
                .map(found -> new PayTerms.Overtime(Hours.toMinutes(number(found.group(1))), number(found.group(2))))
                .toList();
    }

    public static String ofAllowances(List<PayTerms.Allowance> allowances) {
        return allowances.stream()
                .map(one -> quotedIfNeeded(one.label()) + ": " + one.amount().toPlainString())
                .collect(Collectors.joining("\n"));
    }

    public static String ofOvertime(List<PayTerms.Overtime> tiers) {
        return tiers.stream()
                .map(tier ->
                        Hours.of(tier.afterMinutes()) + ": " + tier.factor().toPlainString())
                .collect(Collectors.joining("\n"));
    }

    private static String quotedIfNeeded(String label) {
        return CharMatcher.anyOf("\":;,、\r\n").matchesNoneOf(label)
                        && Normalizer.isNormalized(label, Normalizer.Form.NFKC)
                ? label
                : '"' + label.replace("\"", "\"\"") + '"';
    }

    /** A comma separates only after an amount, and before no digit. */
    private static Stream<String> parts(String text) {
        return Splitter.onPattern("[\\r\\n;、]|(?<=[\\d€元x×倍]),(?!\\d)")
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(Normalizer.normalize(text, Normalizer.Form.NFKC));
    }

    private static Matcher match(Pattern pattern, String part) {
        Matcher found = pattern.matcher(part);
        if (part.length() > 200 || !found.matches()) {
            throw new IllegalArgumentException("Not of the form " + pattern);
        }
        return found;
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text.replace(',', '.'));
    }
}
