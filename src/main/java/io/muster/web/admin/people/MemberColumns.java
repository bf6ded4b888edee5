package io.muster.web.admin.people;

import io.muster.people.member.Member;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Masthead;
import io.muster.people.qualification.Qualification;
import io.muster.people.team.Team;
import io.muster.people.team.TeamRole;
import io.muster.web.Formats;
import io.muster.web.Option;
import io.muster.web.PageTexts;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that the list of members can have, and what its filter can choose from. Made once for a page. */
public final class MemberColumns {

    /** {@code key} is also the order that it sorts by. */
    public record Column(
            String key, String label, boolean number, BiFunction<Member, Map<Long, String>, String> cell) {}

    private final List<Column> all = new ArrayList<>();
    private final Set<String> usual = new HashSet<>(Set.of("reliability"));
    private final PageTexts texts;
    private final List<Team> teams;
    private final List<String> tags;
    private final List<Question> questions;
    private final List<Qualification> qualifications;

    MemberColumns(
            Masthead organization,
            PageTexts texts,
            Formats show,
            ZoneId zone,
            boolean hasTarget,
            List<Team> teams,
            List<String> tags,
            List<Question> questions,
            List<Qualification> qualifications) {
        this.texts = texts;
        this.teams = teams;
        this.tags = tags;
        this.questions = questions;
        this.qualifications = qualifications;
        Function<@Nullable Instant, String> day =
                time -> time == null ? "" : show.shortDay(LocalDate.ofInstant(time, zone));
        add(
                "team",
                "column.Teams",
                false,
                member -> member.teams().stream()
                        .map(team -> team.name()
                                + (team.role() == TeamRole.MEMBER
                                        ? ""
                                        : " (" + texts.of("role." + team.role().slug()) + ")"))
                        .collect(Collectors.joining(", ")));
        add("tag", "column.Tags", false, member -> String.join(", ", member.tags()));
        add("minutesBooked", "hoursBooked", true, member -> show.minutes(member.minutesBooked()));
        add("minutesWorked", "hoursWorked", true, member -> show.minutes(member.minutesWorked()));
        add("shiftsWorked", "column.Shifts-worked", true, member -> String.valueOf(member.shiftsWorked()));
        add("noShows", "column.No-shows", true, member -> String.valueOf(member.noShows()));
        add("reliability", "trackRecord", false, member -> show.reliability(member.reliability()));
        add("accepted", "column.Accepted", false, member -> texts.of(member.accepted() ? "yes" : "no"));
        add("joinedAt", "memberSince", false, member -> day.apply(member.joinedAt()));
        add("arrivedAt", "label.arrivedAt", false, member -> day.apply(member.arrivedAt()));
        qualifications.forEach(known -> all.add(new Column(
                "qualification:" + known.id(),
                known.name(),
                false,
                (member, answers) -> member.qualifications().stream()
                        .filter(grant -> grant.qualificationId() == known.id())
                        .findAny()
                        .map(grant -> show.validity(grant.validUntil()))
                        .orElse(""))));
        questions.forEach(question -> all.add(new Column(
                "answer:" + question.id(),
                question.label(),
                false,
                (member, answers) -> Optional.ofNullable(answers.get(question.id()))
                        .map(answer -> question.type() == QuestionDraft.QuestionType.YES_NO ? texts.of(answer) : answer)
                        .orElse(""))));
        if (hasTarget) {
            usual.addAll(List.of("minutesBooked", "minutesWorked"));
        }
        if (!teams.isEmpty()) {
            usual.add("team");
        }
        if (!tags.isEmpty()) {
            usual.add("tag");
        }
        all.removeIf(column -> (column.key().equals("team") && !organization.uses(Feature.TEAMS))
                || (column.key().equals("arrivedAt") && !organization.uses(Feature.PERKS)));
    }

    public List<Column> all() {
        return all;
    }

    /** Without a choice, those that the organization has a use for. */
    List<Column> chosen(List<String> keys) {
        return all.stream()
                .filter(column -> keys.isEmpty() ? usual.contains(column.key()) : keys.contains(column.key()))
                .toList();
    }

    public List<Team> teams() {
        return teams;
    }

    public List<String> tags() {
        return tags;
    }

    public List<Option> teamOptions() {
        return Option.ofTeams(texts.of("whichever"), teams);
    }

    public List<Option> tagOptions() {
        return orAny(tags.stream().map(tag -> new Option(tag, tag)));
    }

    public List<Option> questionOptions() {
        return orAny(questions.stream().map(question -> new Option(String.valueOf(question.id()), question.label())));
    }

    /** To suggest while an answer is typed. */
    public List<String> answerOptions() {
        return questions.stream()
                .flatMap(question -> question.type() == QuestionDraft.QuestionType.YES_NO
                        ? Stream.of("yes", "no")
                        : question.options().stream())
                .distinct()
                .toList();
    }

    public List<Option> qualificationOptions() {
        return orAny(qualifications.stream().map(known -> new Option(String.valueOf(known.id()), known.name())));
    }

    public List<Option> yesOrNo() {
        return orAny(Stream.of(new Option("true", texts.of("yes")), new Option("false", texts.of("no"))));
    }

    private List<Option> orAny(Stream<Option> options) {
        return Stream.concat(Stream.of(new Option("", texts.of("whichever"))), options)
                .toList();
    }

    private void add(String key, String label, boolean number, Function<Member, String> cell) {
        all.add(new Column(key, texts.of(label), number, (member, answers) -> cell.apply(member)));
    }
}
