package io.muster.web;

import io.muster.people.team.Team;
import java.util.List;
import java.util.stream.Stream;

/** One entry of a list to choose from. */
public record Option(String value, String label) {

    /** With a first one for no team, unless its label is empty. None at all where there are no teams. */
    public static List<Option> ofTeams(String none, List<Team> teams) {
        return Stream.concat(
                        Stream.of(new Option("", none)).filter(first -> !none.isEmpty() && !teams.isEmpty()),
                        teams.stream().map(team -> new Option(String.valueOf(team.id()), team.name())))
                .toList();
    }
}
