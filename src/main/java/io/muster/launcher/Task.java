package io.muster.launcher;

import io.muster.platform.Causes;
import io.muster.platform.config.Settings;
import io.muster.platform.upkeep.BackupFile;
import io.muster.platform.upkeep.Readiness;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** What {@code server-config/run} does in place of serving, while no node runs in the data folder. The arguments are its name, a folder to work in, and a file. */
public final class Task {
    private Task() {}

    public static void main(String[] arguments) {
        Logger.getLogger("").setLevel(Level.OFF);
        String name = arguments[0];
        try {
            var data = new DataFolder(Settings.of(System.getenv()), Path.of(arguments[1]));
            switch (name) {
                case "backup" -> System.out.println(data.backUp(Path.of(arguments[2])));
                case "restore", "restore-without-key" ->
                    System.out.println(
                            new Restore(data, new BackupFile(Path.of(arguments[2]))).run(name.equals("restore")));
                case "move" ->
                    System.out.println(
                            new Restore(data, new BackupFile(data.work().resolve("moved.zip"))).moveToMySql());
                default -> {
                    Readiness readiness = data.inspect();
                    System.out.println(readiness.inWords());
                    System.exit(readiness.ready() ? 0 : 1);
                }
            }
        } catch (IOException | SQLException | RuntimeException failure) {
            String nothing = switch (name) {
                case "backup" -> "backed up";
                case "move" -> "moved";
                case "check" -> "checked";
                default -> "restored";
            };
            System.err.println("Nothing was " + nothing + ": "
                    + Causes.summary(failure)
                            .replaceFirst("^Muster cannot start: ", "")
                            .replaceFirst("\\.?$", "."));
            System.exit(1);
        }
    }
}
