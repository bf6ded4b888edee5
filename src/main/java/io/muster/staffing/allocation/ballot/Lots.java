package io.muster.staffing.allocation.ballot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The order of a draw, which anybody can work out from the seed. */
final class Lots {
    private Lots() {}

    /** By the HMAC-SHA256 of each entry's ticket, under the seed's bytes, the lowest first. */
    static <T> List<T> inOrder(String seed, List<T> entries, Function<T, String> ticket) {
        HashFunction hmac = Hashing.hmacSha256(HexFormat.of().parseHex(seed));
        return entries.stream()
                .map(entry ->
                        Map.entry(hmac.hashString(ticket.apply(entry), UTF_8).toString(), entry))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }
}
