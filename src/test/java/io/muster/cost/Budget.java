package io.muster.cost;

import com.google.common.base.Splitter;
import io.muster.testing.Machine;
import java.nio.file.Path;
import java.util.List;

/** A line of {@code budgets.txt}. {@code grows} is why its rows may grow with the agency's age, or else empty. */
public record Budget(String who, String address, int status, long statements, long rows, String grows) {
    public static List<Budget> all() {
        return Machine.read(Path.of("src/test/resources/budgets.txt"))
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Splitter.on('|').trimResults()::splitToList)
                .map(cells -> new Budget(
                        cells.get(0),
                        cells.get(1),
                        Integer.parseInt(cells.get(2)),
                        Long.parseLong(cells.get(3)),
                        Long.parseLong(cells.get(4)),
                        cells.size() > 5 ? cells.get(5) : ""))
                .toList();
    }

    /** Without its query, and with a star for each value. */
    String route() {
        return address.replaceFirst("\\?.*", "").replaceAll("\\{[^}]*}", "*");
    }

    @Override
    public String toString() {
        return who + " | " + address;
    }
}
