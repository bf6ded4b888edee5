package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** Gives a process a wrong system clock, with libfaketime. */
public final class FastClock {
    private FastClock() {}

    /** The offset is a number and a unit, such as {@code 3m} or {@code 50y}. */
    public static Map<String, String> aheadBy(String offset) {
        String faketime = Machine.program("faketime", "libfaketime").orElseThrow(() -> {
            Missing.announce("faketime", "the tests of a wrong clock and a killed lock holder are skipped.");
            return Missing.skip("faketime");
        });
        // The wrapper would stay between the test and the process that it kills, so this asks it for its library.
        String library = Machine.unchecked(() -> new String(
                        new ProcessBuilder(faketime, "-m", "-f", "+0", "printenv", "LD_PRELOAD")
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .strip());
        return Map.of(
                "LD_PRELOAD",
                library,
                "FAKETIME",
                "+" + offset,
                "DONT_FAKE_MONOTONIC",
                "1",
                "FAKETIME_DONT_FAKE_MONOTONIC",
                "1",
                "FAKETIME_FORCE_MONOTONIC_FIX",
                "0");
    }
}
