package io.muster.exchange.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes a text file. An encoding without a mark is taken only where the bytes could hardly be anything else. */
final class Encodings {
    private static final Charset GB18030 = Charset.forName("GB18030");
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** In the order to try them: the mark of UTF-32LE starts with that of UTF-16LE. */
    private static final List<Charset> MARKED = List.of(
            Charset.forName("UTF-32LE"),
            Charset.forName("UTF-32BE"),
            StandardCharsets.UTF_16LE,
            StandardCharsets.UTF_16BE,
            UTF_8,
            GB18030);

    /** Three accented letters in a row, or a sign that Western text has no use for. */
    private static final Pattern NOT_WESTERN =
            Pattern.compile("[À-ÿ]{3}|[^\\p{ASCII}À-ÖØ-öø-ÿ€£–—‘’“”„…°§\\u00A0«»]|[a-z][À-Þ]");

    private static final Pattern TWO_HAN = Pattern.compile("\\p{IsHan}{2}");

    private Encodings() {}

    static String decode(byte[] bytes, @Nullable String named) {
        for (Charset marked : MARKED) {
            byte[] mark = "\uFEFF".getBytes(marked);
            if (Arrays.equals(bytes, 0, Math.min(bytes.length, mark.length), mark, 0, mark.length)) {
                return strictly(bytes, marked)
                        .map(text -> text.replaceFirst("^\uFEFF+", ""))
                        .orElseThrow(() -> RowError.inFile("The file is marked as " + marked + ", but is damaged."));
            }
        }
        if (named != null) {
            return strictly(bytes, charset(named))
                    .orElseThrow(() -> RowError.inFile("The file is not in the encoding " + named + "."));
        }
        return utf16WithoutMark(bytes)
                .or(() -> strictly(bytes, UTF_8))
                .or(() -> strictly(bytes, GB18030).filter(Encodings::looksChinese))
                .or(() -> strictly(bytes, WESTERN)
                        .filter(text -> !NOT_WESTERN.matcher(text).find()))
                .orElseThrow(
                        () -> RowError.inFile(
                                "The file's encoding is not clear. Save it as CSV UTF-8, or give encoding, such as encoding=windows-1250."));
    }

    /** Separators and digits are half zero bytes in UTF-16. */
    private static Optional<String> utf16WithoutMark(byte[] bytes) {
        int[] zeros = new int[2];
        IntStream.range(0, Math.min(bytes.length, 4000))
                .filter(i -> bytes[i] == 0)
                .forEach(i -> zeros[i % 2]++);
        return zeros[0] + zeros[1] < Math.min(bytes.length, 4000) / 8
                ? Optional.empty()
                : strictly(bytes, zeros[1] > zeros[0] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
    }

    /** Other encodings often decode as GB18030 too, but not into words of its common characters, rows B0 to D7. */
    private static boolean looksChinese(String text) {
        List<byte[]> han = text.codePoints()
                .filter(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HAN)
                .limit(5000)
                .mapToObj(c -> Character.toString(c).getBytes(GB18030))
                .toList();
        long common = han.stream()
                .filter(code -> (code[0] & 0xFF) >= 0xB0 && (code[0] & 0xFF) <= 0xD7 && (code[1] & 0xFF) >= 0xA1)
                .count();
        return TWO_HAN.matcher(text).find() && common * 10 >= han.size() * 8L;
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException malformed) {
            return Optional.empty();
        }
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw Refusal.invalid("encoding", "must name an encoding, such as windows-1252");
        }
    }
}
