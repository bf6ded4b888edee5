package io.muster.testing;

import org.opentest4j.TestAbortedException;

/** What happens when this machine has no MySQL or no Redis. */
final class Missing {
    private static final String ADVICE = " Start Docker, or put mysqld and redis-server, or micromamba, on the PATH.";

    private Missing() {}

    static void announce(String part, String consequence) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(part + " was not found, and with CI=true nothing may be skipped." + ADVICE);
        }
        String rule = "\n" + "!".repeat(100) + "\n";
        String banner = rule + "NO " + part + ": " + consequence + "\n" + ADVICE.strip() + rule;
        System.err.println(banner);
        Machine.stopAtExit(() -> System.err.println(banner));
    }

    static TestAbortedException skip(String part) {
        String test = StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().endsWith("IT"))
                        .reduce((inner, outer) -> outer)
                        .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                        .orElse("a test"));
        System.err.println("SKIPPED without " + part + ": " + test);
        return new TestAbortedException("needs " + part);
    }
}
