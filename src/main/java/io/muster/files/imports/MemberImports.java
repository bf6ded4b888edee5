package io.muster.files.imports;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.people.member.BirthDates;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.NewMembers;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.organization.Organizations;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Imports a file of members: all rows or none, and nobody twice. */
@ApplicationScoped
public class MemberImports {
    /** A row's person, as the file names them. On a dry run, only those who are listed already have an id other than 0. */
    public record ImportedMember(
            int row,
            long accountId,
            String name,
            @Nullable String email,
            @Nullable String phone,
            MemberStatus status,
            MemberDraft.Fate outcome,
            @Nullable String note,
            @Nullable LocalDate birthDate,
            List<ImportedGrant> qualifications,
            List<ImportedAnswer> answers,
            @Nullable PayoutDetails payout,
            List<Long> teamIds,
            List<String> tags) {}

    /** Without a last day it does not end. */
    public record ImportedGrant(
            long qualificationId, @Nullable LocalDate validUntil) {}

    /** As it is stored. */
    public record ImportedAnswer(long questionId, String value) {}

    /**
     * What was done, or would be.
     *
     * @param created the accounts that were made; 0 on a dry run
     * @param warnings the rows that were skipped, or that differ from what their member has
     */
    public record MemberImportResult(
            boolean dryRun,
            int created,
            List<ImportedMember> members,
            List<String> ignoredColumns,
            List<RowError> warnings,
            @Nullable String guessedEncoding,
            List<Reading> readings) {}

    @Inject
    Teams teams;

    @Inject
    MemberAnswers answers;

    @Inject
    Workloads workloads;

    @Inject
    Members members;

    @Inject
    NewMembers newMembers;

    @Inject
    Questions questions;

    @Inject
    BirthDates birthDates;

    @Inject
    Inputs inputs;

    @Inject
    Qualifications qualifications;

    @Inject
    Payees payees;

    @Inject
    Organizations organizations;

    @Inject
    Clock clock;

    /** The language is that of the new accounts. */
    public MemberImportResult run(
            Caller caller, long organizationId, byte[] bytes, ImportOptions options, Language language) {
        caller.require(Right.MEMBERS, organizationId);
        return workloads.run(Workload.IMPORTS, () -> {
            List<Question> asked = questions.readableBy(caller, organizationId);
            MemberFile file = MemberFile.read(
                    bytes,
                    options.preferring(organizations.get(organizationId).encoding()),
                    asked,
                    qualifications.of(organizationId),
                    teams.of(organizationId),
                    members.phonesOf(organizationId, language),
                    LocalDate.now(clock).getYear(),
                    candidate -> {
                        inputs.check(candidate);
                        birthDates.check(candidate.birthDate());
                    },
                    payout -> payout.check(inputs));
            if (!file.payouts().isEmpty()) {
                caller.require(Right.MONEY, organizationId);
            }
            requireUnique(caller, organizationId, asked, file, language);
            return resultOf(
                    caller,
                    organizationId,
                    file,
                    newMembers.addAll(
                            caller,
                            organizationId,
                            List.copyOf(file.people().values()),
                            language,
                            options.dryRun(),
                            outcomes -> storePayouts(caller, organizationId, file, outcomes)),
                    options.dryRun());
        });
    }

    /** The database would refuse them too, but could not name the rows. */
    private void requireUnique(
            Caller caller, long organizationId, List<Question> asked, MemberFile file, Language language) {
        if (asked.stream().noneMatch(Question::unique)) {
            return;
        }
        Iterator<MemberDraft.Outcome> outcomes = newMembers
                .addAll(caller, organizationId, List.copyOf(file.people().values()), language, true, all -> {})
                .iterator();
        // Somebody who has no account yet goes by their row, which is no account's id.
        Map<Integer, Long> owners = Maps.toMap(
                file.people().keySet(),
                row -> Optional.of(outcomes.next().accountId())
                        .filter(id -> id != 0)
                        .orElse((long) -row));
        var errors = new ArrayList<RowError>();
        for (Question question : asked) {
            var given = new LinkedHashMap<Long, String>();
            file.people()
                    .forEach((row, person) -> Optional.ofNullable(
                                    person.answers().get(question.id()))
                            .ifPresent(answer -> given.putIfAbsent(owners.get(row), answer)));
            Set<Long> clashing = answers.clashing(question, given);
            Maps.filterValues(owners, clashing::contains)
                    .keySet()
                    .forEach(row -> errors.add(RowError.at(row, question.label(), "answerTaken")));
        }
        if (!errors.isEmpty()) {
            throw RowError.refusal(errors);
        }
    }

    private void storePayouts(Caller caller, long organizationId, MemberFile file, List<MemberDraft.Outcome> outcomes) {
        var payouts = new HashMap<Long, PayoutDetails>();
        Streams.forEachPair(
                file.people().keySet().stream(),
                outcomes.stream(),
                (row, outcome) -> Optional.ofNullable(file.payouts().get(row))
                        .filter(payout -> takesPayout(outcome))
                        .ifPresent(payout -> payouts.putIfAbsent(outcome.accountId(), payout)));
        payees.fillIn(caller, organizationId, payouts, idsOf(outcomes, MemberDraft.Fate.CREATED));
    }

    /** Money must not go to somebody whose number merely stands in the row. */
    private static boolean takesPayout(MemberDraft.Outcome outcome) {
        return outcome.theirs() && outcome.status() == MemberStatus.ACTIVE;
    }

    private static Set<Long> idsOf(List<MemberDraft.Outcome> outcomes, MemberDraft.Fate fate) {
        return outcomes.stream()
                .filter(outcome -> outcome.fate() == fate)
                .map(MemberDraft.Outcome::accountId)
                .collect(Collectors.toSet());
    }

    private MemberImportResult resultOf(
            Caller caller, long organizationId, MemberFile file, List<MemberDraft.Outcome> outcomes, boolean dryRun) {
        Map<Long, String> names = members.namesOf(organizationId, List.copyOf(idsOf(outcomes, MemberDraft.Fate.KNOWN)));
        Map<Long, PayoutDetails> paidTo = file.payouts().isEmpty()
                ? Map.of()
                : payees.ofAll(
                        caller,
                        organizationId,
                        outcomes.stream().map(MemberDraft.Outcome::accountId).collect(Collectors.toSet()));
        var rows = new ArrayList<ImportedMember>();
        var firstRows = new HashMap<Long, Integer>();
        var warnings = new ArrayList<>(file.warnings());
        file.people().forEach((number, person) -> {
            MemberDraft.Outcome outcome = outcomes.get(rows.size());
            PayoutDetails payout = file.payouts().get(number);
            rows.add(new ImportedMember(
                    number,
                    dryRun && outcome.fate() != MemberDraft.Fate.KNOWN ? 0 : outcome.accountId(),
                    person.name(),
                    Contact.emailAmong(person.contacts()),
                    Contact.phoneAmong(person.contacts()),
                    outcome.status(),
                    outcome.fate(),
                    person.note(),
                    person.birthDate(),
                    person.qualifications().entrySet().stream()
                            .map(held -> new ImportedGrant(
                                    held.getKey(), held.getValue().orElse(null)))
                            .toList(),
                    person.answers().entrySet().stream()
                            .map(given -> new ImportedAnswer(given.getKey(), given.getValue()))
                            .toList(),
                    payout,
                    person.teamIds().stream().sorted().toList(),
                    person.tags().stream().sorted().toList()));
            Optional.ofNullable(outcome.accountId() == 0 ? null : firstRows.putIfAbsent(outcome.accountId(), number))
                    .ifPresent(first -> warnings.add(RowError.at(number, null, "sameMember", first)));
            if (payout != null && !takesPayout(outcome)) {
                warnings.add(RowError.at(number, null, "payoutWithheld"));
            } else if (payout != null && !payout.equals(paidTo.getOrDefault(outcome.accountId(), payout))) {
                warnings.add(RowError.at(number, null, "payoutDiffers"));
            }
            if (outcome.status() == MemberStatus.ACTIVE) {
                outcome.further()
                        .forEach(contact -> warnings.add(RowError.at(number, null, "furtherContact", contact.value())));
            }
            Optional.ofNullable(names.get(outcome.accountId()))
                    .filter(name -> !Search.fold(name).equals(Search.fold(person.name())))
                    .ifPresent(name -> warnings.add(RowError.at(number, null, "otherName", name)));
            if (outcome.fate() == MemberDraft.Fate.LEFT) {
                warnings.add(RowError.at(number, null, "hasLeft"));
            } else if (outcome.details() == MemberDraft.Details.DIFFERENT) {
                warnings.add(RowError.at(number, null, "memberDiffers"));
            } else if (outcome.details() == MemberDraft.Details.WITHHELD) {
                warnings.add(RowError.at(number, null, "withheld"));
            }
        });
        int created = dryRun
                ? 0
                : (int) outcomes.stream()
                        .filter(outcome -> outcome.fate() == MemberDraft.Fate.CREATED)
                        .count();
        return new MemberImportResult(
                dryRun,
                created,
                rows,
                file.ignoredColumns(),
                warnings,
                Reading.encodingOf(file.readings()),
                file.readings());
    }
}
