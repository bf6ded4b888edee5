package io.muster.bench;

import io.muster.testing.Node;
import java.util.Locale;
import java.util.regex.Pattern;
import one.profiler.AsyncProfiler;

/** Where a node's processor time goes, as collapsed stacks that flame graph tools read. */
final class Profiles {

    private Profiles() {}

    /** Whether {@code -Dprofile}, an expression, is found in the name. */
    static boolean wanted(String name) {
        String chosen = System.getProperty("profile");
        return chosen != null && Pattern.compile(chosen).matcher(name).find();
    }

    static void take(Node node, String name, Runnable work) {
        String file = Report.FOLDER
                .resolve(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-") + ".collapsed")
                .toString();
        node.inside(() -> AsyncProfiler.getInstance().execute("start,event=cpu,interval=1ms"));
        work.run();
        node.inside(() -> AsyncProfiler.getInstance().execute("stop,collapsed,file=" + file));
    }
}
