package io.muster.web.admin.people;

import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.MemberImports;
import io.muster.people.member.MemberDraft;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.FilePage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Imports members. */
@Named
@ViewScoped
@AdminView("/admin/member-import")
@Lane(Workload.IMPORTS)
@BodyLimit(megabytes = 11) // the file, and the form around it
public class MemberImportPage extends FilePage<MemberImports.MemberImportResult> {
    @Inject
    MemberImports imports;

    @Override
    protected MemberImports.MemberImportResult read(byte[] bytes, ImportOptions options) {
        return imports.run(caller(), organizationId, bytes, options, visit.language());
    }

    @Override
    protected Preview previewOf(MemberImports.MemberImportResult dryRun) {
        long existing = dryRun.members().stream()
                .filter(row -> row.outcome() == MemberDraft.Fate.KNOWN || row.outcome() == MemberDraft.Fate.LEFT)
                .count();
        return new Preview(
                dryRun.members().size() - existing,
                existing,
                dryRun.members(),
                dryRun.ignoredColumns(),
                dryRun.warnings(),
                dryRun.guessedEncoding());
    }

    @Override
    protected void imported(MemberImports.MemberImportResult result) {
        doneAt("/admin/members", "membersImported");
    }
}
