package io.muster.faults;

import io.muster.testing.Machine;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/** What chooses the sampled faults: {@code -Dseed}, or else the commit. As an extension, it prints the seed and adds it to a failure. */
public final class FaultSeed implements BeforeAllCallback, TestExecutionExceptionHandler {
    private static final long WITHOUT_GIT = 7;

    public static final long VALUE = Long.getLong("seed", ofTheCommit());

    @Override
    public void beforeAll(ExtensionContext context) {
        System.out.println(context.getDisplayName() + " runs with -Dseed=" + VALUE);
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) {
        if (failure instanceof TestAbortedException skipped) {
            throw skipped;
        }
        throw new AssertionError("With -Dseed=" + VALUE + ": " + failure, failure);
    }

    private static long ofTheCommit() {
        Path output = Machine.folder("commit").resolve("output");
        try {
            Machine.run(output, "git", "rev-parse", "HEAD");
            return HexFormat.fromHexDigitsToLong(Machine.read(output), 0, 8);
        } catch (IllegalStateException | IllegalArgumentException noCheckout) {
            return WITHOUT_GIT;
        }
    }
}
