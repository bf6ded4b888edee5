package io.muster.testing;

import org.opentest4j.TestAbortedException;

/** What happens when this machine lacks a program that the tests need. */
public final class Missing {
    private static final String ADVICE =
            " Put micromamba on the PATH, or see docs/developing/testing.md for the other ways.";

    private Missing() {}

    public static void announce(String part, String consequence) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(part + " was not found, and with CI=true nothing may be skipped." + ADVICE);
        }
        String rule = "\n" + "!".repeat(100) + "\n";
        String banner = rule + "NO " + part + ": " + consequence + "\n" + ADVICE.strip() + rule;
        System.err.println(banner);
        Machine.stopAtExit(() -> System.err.println(banner));
    }

    public static TestAbortedException skip(String part) {
        String test = StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().endsWith("IT"))
                        .reduce((inner, outer) -> outer)
                        .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                        .orElse("a test"));
        System.err.println("SKIPPED without " + part + ": " + test);
        return new TestAbortedException("needs " + part);
    }
}
