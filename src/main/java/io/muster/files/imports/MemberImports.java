package io.muster.files.imports;

import io.muster.people.member.BirthDates;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.NewMembers;
import io.muster.people.member.Questions;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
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
            MemberDraft.Fate outcome) {}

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
            @Nullable String guessedEncoding) {}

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
    Clock clock;

    /** The language is that of the new accounts. */
    public MemberImportResult run(
            Caller caller, long organizationId, byte[] bytes, ImportOptions options, Language language) {
        caller.requireCoordinatorOf(organizationId);
        return workloads.run(Workload.IMPORTS, () -> {
            MemberFile file = MemberFile.read(
                    bytes,
                    options,
                    questions.list(caller, organizationId),
                    qualifications.of(organizationId),
                    members.phonesOf(organizationId, language),
                    LocalDate.now(clock).getYear(),
                    candidate -> {
                        inputs.check(candidate);
                        birthDates.check(candidate.birthDate());
                    });
            return resultOf(
                    file,
                    newMembers.addAll(
                            caller, organizationId, List.copyOf(file.people().values()), language, options.dryRun()),
                    options.dryRun());
        });
    }

    private static MemberImportResult resultOf(MemberFile file, List<MemberDraft.Outcome> outcomes, boolean dryRun) {
        var rows = new ArrayList<ImportedMember>();
        var warnings = new ArrayList<>(file.warnings());
        file.people().forEach((number, person) -> {
            MemberDraft.Outcome outcome = outcomes.get(rows.size());
            rows.add(new ImportedMember(
                    number,
                    dryRun && outcome.fate() != MemberDraft.Fate.KNOWN ? 0 : outcome.accountId(),
                    person.name(),
                    Contact.emailAmong(person.contacts()),
                    Contact.phoneAmong(person.contacts()),
                    outcome.status(),
                    outcome.fate()));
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
        return new MemberImportResult(dryRun, created, rows, file.ignoredColumns(), warnings, file.guessedEncoding());
    }
}
