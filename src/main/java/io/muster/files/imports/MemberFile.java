package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.money.payrun.PayoutDetails;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.qualification.Qualification;
import io.muster.people.team.Team;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The people in a file, by the row that each stands in. Reading it needs no database. */
record MemberFile(
        Map<Integer, MemberDraft> people,
        Map<Integer, PayoutDetails> payouts,
        List<String> ignoredColumns,
        List<RowError> warnings,
        List<Reading> readings) {
    /** Refuses with every row's errors, if any row has one. */
    static MemberFile read(
            byte[] bytes,
            ImportOptions options,
            List<Question> questions,
            List<Qualification> qualifications,
            List<Team> teams,
            Phones phones,
            int thisYear,
            Consumer<MemberDraft> check,
            Consumer<PayoutDetails> checkPayout) {
        FileContents<MemberTable> file =
                FileContents.read(bytes, options, () -> new MemberTable(questions, qualifications, teams));
        MemberTable table = file.table();
        List<Field> dated = Stream.concat(
                        Stream.concat(Stream.of(MemberTable.BIRTH_DATE), table.certificates.values().stream()),
                        Maps.filterKeys(table.questions, question -> question.type() == QuestionDraft.QuestionType.DATE)
                                .values()
                                .stream())
                .toList();
        var dates = new Dates(table.dateOrders(dated, options), file.dayZero(), thisYear);
        var people = new LinkedHashMap<Integer, MemberDraft>();
        var rowsByContact = new HashMap<String, Integer>();
        var payouts = new HashMap<Integer, PayoutDetails>();
        table.readLines(line -> {
            if (table.isExport() && table.essentials().stream().map(line::get).allMatch(Cell::isEmpty)) {
                table.warnings.add(RowError.at(line.number(), null, "exportedRow"));
                return List.of();
            }
            var row = new MemberRow(table, line, dates, phones);
            MemberDraft person = row.candidate(check).orElse(null);
            Optional<PayoutDetails> payout = person == null ? Optional.empty() : row.payout(person.name(), checkPayout);
            if (person == null || !row.errors().isEmpty()) {
                return row.errors();
            }
            List<Integer> twins = person.contacts().stream()
                    .flatMap(contact -> Stream.ofNullable(rowsByContact.get(contact.key())))
                    .distinct()
                    .toList();
            int own = twins.isEmpty() ? line.number() : twins.get(0);
            if (!twins.isEmpty()) {
                MemberDraft earlier = requireNonNull(people.get(own));
                if (twins.size() > 1 || !Search.fold(person.name()).equals(Search.fold(earlier.name()))) {
                    return List.of(RowError.at(line.number(), null, "sharedContact", twins.get(twins.size() - 1)));
                }
                person = earlier.mergedWith(person)
                        .filter(both -> Texts.tidy(both.note()).length() <= MemberDraft.LONGEST_NOTE)
                        .orElse(null);
                if (person == null
                        || payout.filter(given -> !given.equals(payouts.getOrDefault(own, given)))
                                .isPresent()) {
                    return List.of(RowError.at(line.number(), null, "contradicts", own));
                }
                table.warnings.add(RowError.at(line.number(), null, "samePerson", own));
            }
            people.put(own, person);
            payout.ifPresent(given -> payouts.put(own, given));
            person.contacts().forEach(contact -> rowsByContact.put(contact.key(), own));
            return List.of();
        });
        return new MemberFile(people, payouts, table.ignoredColumns(), table.warnings, file.readings());
    }
}
