package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.qualification.Qualification;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Search;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The people in a file, by the row that each stands in. Reading it needs no database. */
record MemberFile(
        Map<Integer, MemberDraft> people,
        List<String> ignoredColumns,
        List<RowError> warnings,
        @Nullable String guessedEncoding) {
    /** Refuses with every row's errors, if any row has one. */
    static MemberFile read(
            byte[] bytes,
            ImportOptions options,
            List<Question> questions,
            List<Qualification> qualifications,
            Phones phones,
            int thisYear,
            Consumer<MemberDraft> check) {
        FileContents<MemberTable> file =
                FileContents.read(bytes, options, () -> new MemberTable(questions, qualifications));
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
        table.readLines(line -> {
            var row = new MemberRow(table, line, dates, phones);
            MemberDraft person = row.candidate(check).orElse(null);
            if (person == null) {
                return row.errors();
            }
            Integer twin = person.contacts().stream()
                    .flatMap(contact -> Stream.ofNullable(rowsByContact.get(contact.key())))
                    .findFirst()
                    .orElse(null);
            if (twin == null) {
                people.put(line.number(), person);
                person.contacts().forEach(contact -> rowsByContact.put(contact.key(), line.number()));
            } else if (Search.fold(person.name())
                    .equals(Search.fold(requireNonNull(people.get(twin)).name()))) {
                table.warnings.add(RowError.at(line.number(), null, "samePerson", twin));
            } else {
                return List.of(RowError.at(line.number(), null, "sharedContact", twin));
            }
            return List.of();
        });
        return new MemberFile(people, table.ignoredColumns(), table.warnings, file.guessedEncoding());
    }
}
