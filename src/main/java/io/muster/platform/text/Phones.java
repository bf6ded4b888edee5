package io.muster.platform.text;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberType;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import com.ibm.icu.util.TimeZone;
import io.muster.platform.Refusal;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads phone numbers as people write them, into E.164.
 *
 * @param regions where a number without its country may be from, the most likely first
 */
public record Phones(List<String> regions) {
    private static final PhoneNumberUtil NUMBERS = PhoneNumberUtil.getInstance();
    private static final String NO_REGION = "ZZ";

    /** Without letters, which the library would take for the keys that they are on. */
    private static final Pattern WRITTEN = Pattern.compile("\\(?\\+?[\\p{Nd} ()./\\p{Pd}]{4,40}");

    /** Not a premium or a service number, to which an SMS is somebody's income. */
    private static final Set<PhoneNumberType> OF_A_PERSON = Set.of(
            PhoneNumberType.MOBILE,
            PhoneNumberType.FIXED_LINE_OR_MOBILE,
            PhoneNumberType.FIXED_LINE,
            PhoneNumberType.VOIP);

    public static boolean isRegion(String code) {
        return NUMBERS.getSupportedRegions().contains(code);
    }

    /** Whether the text has the form of a number, valid or not. */
    public static boolean resemblesNumber(String typed) {
        return WRITTEN.matcher(plain(typed)).matches();
    }

    public static String digitsOf(String typed) {
        return PhoneNumberUtil.normalizeDigitsOnly(typed);
    }

    /** Where no region is set: that of the zone, and then China for a reader of Chinese. */
    public Phones orThoseOf(Optional<ZoneId> zone, Language language) {
        return !regions.isEmpty()
                ? this
                : new Phones(Stream.concat(
                                zone
                                        .map(ZoneId::getId)
                                        .filter(id -> TimeZone.getCanonicalID(id) != null)
                                        .map(TimeZone::getRegion)
                                        .filter(Phones::isRegion)
                                        .stream(),
                                Stream.of("CN").filter(china -> language == Language.CHINESE))
                        .toList());
    }

    public Optional<String> read(String typed) {
        return readings(typed, regions).findFirst();
    }

    public String require(String field, String typed) {
        return read(typed)
                .orElseThrow(() ->
                        Refusal.invalid(field, "must be a phone number, with its country as in +49 151 23456789"));
    }

    /** For finding a number that is stored: all that the text can mean, in any country if no region is set. */
    public List<String> meaningsOf(String typed) {
        return readings(typed, regions.isEmpty() ? NUMBERS.getSupportedRegions() : regions)
                .distinct()
                .toList();
    }

    private static Stream<String> readings(String typed, Collection<String> regions) {
        if (!resemblesNumber(typed)) {
            return Stream.empty();
        }
        String text = plain(typed).replaceFirst("^\\(?00", "+");
        return (text.contains("+") ? Stream.of(NO_REGION) : regions.stream())
                .flatMap(region -> parse(text, region).stream())
                .flatMap(number -> Stream.concat(withLostPlus(text, number).stream(), Stream.of(number)))
                .map(number -> NUMBERS.format(number, PhoneNumberUtil.PhoneNumberFormat.E164));
    }

    /** Landlines can be so long that 49151… passes for one in Germany. A spreadsheet has more likely dropped the plus. */
    private static Optional<PhoneNumber> withLostPlus(String text, PhoneNumber local) {
        return NUMBERS.getNumberType(local) != PhoneNumberType.FIXED_LINE || !text.matches("[1-9][\\d ]{10,}")
                ? Optional.empty()
                : parse("+" + text, NO_REGION)
                        .filter(whole -> whole.getCountryCode() == local.getCountryCode()
                                || NUMBERS.getNumberType(whole) == PhoneNumberType.MOBILE);
    }

    private static Optional<PhoneNumber> parse(String text, String region) {
        try {
            PhoneNumber number = NUMBERS.parse(text, region);
            return OF_A_PERSON.contains(NUMBERS.getNumberType(number)) ? Optional.of(number) : Optional.empty();
        } catch (NumberParseException noNumber) {
            return Optional.empty();
        }
    }

    /** A number that is copied from a phone's contacts comes with invisible marks of direction. */
    private static String plain(String typed) {
        return Normalizer.normalize(Texts.shorten(typed, 100), Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .strip();
    }
}
