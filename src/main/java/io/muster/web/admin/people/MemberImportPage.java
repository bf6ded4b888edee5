package io.muster.web.admin.people;

import com.google.common.collect.Streams;
import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.MemberImports;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import io.muster.platform.json.Json;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.FilePage;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Imports members. */
@Named
@ViewScoped
@AdminView("/admin/member-import")
@Lane(Workload.IMPORTS)
@BodyLimit(megabytes = 11) // the file, and the form around it
@OpenTo(Right.MEMBERS)
public class MemberImportPage extends FilePage<MemberImports.MemberImportResult> {
    private Map<Long, String> qualificationNames = Map.of();
    private Map<Long, String> labels = Map.of();
    private Map<Long, String> teamNames = Map.of();

    @Inject
    Teams teams;

    @Inject
    MemberImports imports;

    @Inject
    Qualifications qualifications;

    @Inject
    Questions questions;

    @Override
    protected MemberImports.MemberImportResult read(byte[] bytes, ImportOptions options) {
        return imports.run(caller(), organizationId, bytes, options, visit.language());
    }

    @Override
    protected Preview previewOf(MemberImports.MemberImportResult dryRun) {
        qualificationNames = qualifications.of(organizationId).stream()
                .collect(Collectors.toMap(Qualification::id, Qualification::name));
        teamNames = teams.namesOf(organizationId);
        labels = questions.of(organizationId).stream().collect(Collectors.toMap(Question::id, Question::label));
        long existing = dryRun.members().stream()
                .filter(row -> row.outcome() == MemberDraft.Fate.KNOWN || row.outcome() == MemberDraft.Fate.LEFT)
                .count();
        return new Preview(
                dryRun.members().size() - existing,
                existing,
                dryRun.members(),
                dryRun.ignoredColumns(),
                dryRun.warnings(),
                dryRun.readings());
    }

    @Override
    protected void imported(MemberImports.MemberImportResult result) {
        doneAt("/admin/members", "membersImported");
    }

    /** All else that the row would store, a line each. */
    public List<String> detailsOf(MemberImports.ImportedMember row) {
        return Streams.concat(
                        Stream.ofNullable(row.birthDate()).map(day -> texts.of("label.birthDate") + ": " + day),
                        row.qualifications().stream()
                                .map(held -> qualificationNames.get(held.qualificationId())
                                        + (held.validUntil() == null ? "" : ": " + held.validUntil())),
                        row.answers().stream().map(answer -> labels.get(answer.questionId()) + ": " + answer.value()),
                        Stream.ofNullable(row.payout())
                                .flatMap(payout -> Json.tree(payout).propertyStream())
                                .filter(part -> !part.getValue().isNull())
                                .map(part -> texts.of("label." + part.getKey()) + ": "
                                        + part.getValue().asString()),
                        row.teamIds().stream().map(id -> texts.of("label.teamId") + ": " + teamNames.get(id)),
                        row.tags().stream().map(tag -> texts.of("label.tag") + ": " + tag),
                        Stream.ofNullable(row.note()))
                .toList();
    }
}
