package io.muster.files.imports;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import io.muster.people.qualification.Qualification;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds an organization's qualifications by their names, as people write them in a file. */
final class QualificationNames {

    private final List<Qualification> all;
    private final Map<Qualification, List<String>> spellings;

    QualificationNames(List<Qualification> all) {
        this.all = all;
        spellings = Maps.toMap(all, known -> partsOf(known.name()));
    }

    /** The ids of those that the cell lists. A name may itself hold a separator, so the longest run of parts that is a name wins. */
    List<Long> in(Cell cell) {
        if (cell.text().matches("(?i)none|no|keine|nein|-|–|无|否")
                && named(cell.text()).isEmpty()) {
            return List.of();
        } else if (cell.text().length() > 2000) {
            throw new Cell.Unreadable("tooLong");
        }
        List<String> parts = partsOf(cell.text());
        var ids = new ArrayList<Long>();
        for (int from = 0; from < parts.size(); ) {
            List<String> rest = parts.subList(from, parts.size());
            Map.Entry<Qualification, List<String>> found = spellings.entrySet().stream()
                    .filter(known -> !known.getValue().isEmpty()
                            && known.getValue()
                                    .equals(rest.subList(
                                            0,
                                            Math.min(
                                                    rest.size(),
                                                    known.getValue().size()))))
                    .max(Comparator.comparing(known -> known.getValue().size()))
                    .orElseThrow(() -> new Cell.Unreadable(
                            "noQualification",
                            Texts.shorten(rest.get(0), 60),
                            all.isEmpty()
                                    ? "–"
                                    : all.stream().map(Qualification::name).collect(Collectors.joining(", "))));
            ids.add(found.getKey().id());
            from += found.getValue().size();
        }
        return ids;
    }

    Optional<Qualification> named(String name) {
        return all.stream()
                .filter(known -> Search.fold(known.name()).equals(Search.fold(name)))
                .findAny();
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    private static List<String> partsOf(String text) {
        return Splitter.onPattern("[,;，；、/+|\\r\\n]")
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(text)
                .map(Search::fold)
                .toList();
    }
}
