package io.muster.files.imports;

import io.muster.people.team.Team;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds an organization's teams by their names, as people write them in a file. */
record TeamNames(List<Team> all) {

    long one(Cell cell) {
        return named(cell.text()).orElseThrow(() -> unknown(cell.text()));
    }

    /** With semicolons between them, or commas where that is no team's name. */
    Set<Long> in(Cell cell) {
        return Texts.listed(cell.text(), name -> named(name).isPresent()).stream()
                .map(name -> named(name).orElseThrow(() -> unknown(name)))
                .collect(Collectors.toSet());
    }

    private Optional<Long> named(String name) {
        return all.stream()
                .filter(team -> Search.roleKey(team.name()).equals(Search.roleKey(name)))
                .map(Team::id)
                .findAny();
    }

    private Cell.Unreadable unknown(String name) {
        return new Cell.Unreadable(
                "noTeam", Texts.shorten(name, 60), all.stream().map(Team::name).collect(Collectors.joining(", ")));
    }
}
