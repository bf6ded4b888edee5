package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.detect.MetadataCharsetDetector;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.HttpHeaders;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/** A file's text. Where that rests on a guess, {@code readings} has the guess, and then each that gives another text, with a word that differs. */
record Decoded(String text, List<Reading> readings) {
    private static final Supplier<MojibusterEncodingDetector> STATISTICS = Suppliers.memoize(() -> {
        try {
            return new MojibusterEncodingDetector();
        } catch (IOException noModel) {
            throw new UncheckedIOException(noModel);
        }
    });

    private static final Pattern ACCENTED_WORD =
            Pattern.compile("[A-Za-z]{0,15}[^\\p{ASCII}][\\p{L}[^\\p{ASCII}]]{0,15}");

    /** Tika takes a few accents, as in Müller or Équipe, for Chinese. */
    private static final Pattern HAN_INSIDE_A_WORD =
            Pattern.compile("[A-Za-z]\\p{IsHan}+[a-z]|[a-z]\\p{IsHan}|^\\p{IsHan}[a-z]{2}");

    /** A byte order mark comes first, then the encoding that was named, then what the bytes suggest. Empty if the file is in none of these. */
    static Optional<Decoded> of(byte[] bytes, ImportOptions options) {
        List<EncodingResult> found = detect(bytes, options.encoding());
        if (found.get(0).getResultType() != EncodingResult.ResultType.STATISTICAL) {
            return textOf(bytes, found.get(0).getDecodeAs()).map(text -> new Decoded(text, List.of()));
        }
        List<Charset> likely = found.stream().map(EncodingResult::getDecodeAs).toList();
        List<Charset> usual =
                Stream.ofNullable(options.usualEncoding()).map(Charset::forName).toList();
        var encodings = new LinkedHashMap<String, String>();
        Streams.concat(usual.stream().filter(likely::contains), likely.stream(), usual.stream())
                .distinct()
                .forEach(charset ->
                        textOf(bytes, charset).ifPresent(text -> encodings.putIfAbsent(text, charset.name())));
        List<String> texts = encodings.keySet().stream()
                .sorted(Comparator.comparing(text -> !Objects.equals(encodings.get(text), options.usualEncoding())
                        && HAN_INSIDE_A_WORD.matcher(wordIn(text, 0)).find()))
                .toList();
        return texts.stream()
                .findFirst()
                .map(taken -> new Decoded(
                        taken,
                        texts.stream()
                                .filter(text -> !wordIn(taken, 0).isEmpty())
                                .map(text -> new Reading(
                                        requireNonNull(encodings.get(text)),
                                        wordIn(
                                                text,
                                                text.equals(taken)
                                                        ? 0
                                                        : Strings.commonPrefix(text, taken)
                                                                .length())))
                                .toList()));
    }

    private static List<EncodingResult> detect(byte[] bytes, @Nullable String named) {
        var declared = new Metadata();
        declared.set(HttpHeaders.CONTENT_ENCODING, named);
        // Given a stream, the last would look only at its start.
        var detector = new CompositeEncodingDetector(List.of(
                new BOMDetector(),
                new MetadataCharsetDetector(),
                (stream, metadata, context) -> STATISTICS.get().detect(bytes)));
        try (TikaInputStream file = TikaInputStream.get(bytes)) {
            return detector.detect(file, declared, new ParseContext());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Optional<String> textOf(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException notThatEncoding) {
            return Optional.empty();
        }
    }

    /** The first one with an accent at or after that place. */
    private static String wordIn(String text, int from) {
        int accent = CharMatcher.ascii().negate().indexIn(text, from);
        return accent < 0
                ? ""
                : ACCENTED_WORD
                        .matcher(text)
                        .region(Math.max(0, accent - 15), text.length())
                        .results()
                        .filter(word -> word.end() > accent)
                        .findFirst()
                        .map(MatchResult::group)
                        .orElse("");
    }
}
