package io.muster.files.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.money.payrun.PayeeNames;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.member.Members;
import io.muster.people.organization.Organizations;
import io.muster.people.selection.MemberFilter;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.OrganizationRows;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.sheet.Sheet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** All that an organization has, as one ZIP file: each table as lines of JSON, the names of the people in them, and the members as a list that the import reads. */
@ApplicationScoped
@ReadModel({"job", "member", "sign_up"})
public class OrganizationExport {
    public static final String TYPE = "application/zip";

    /** It can be written once. */
    public record Archive(String fileName, InputStream content) {
        public void write(OutputStream bytes) throws IOException {
            try (content) {
                content.transferTo(bytes);
            }
        }
    }

    private record Person(long accountId, String name) {}

    @Inject
    OrganizationRows rows;

    @Inject
    Exports exports;

    @Inject
    Members members;

    @Inject
    PayeeNames payees;

    @Inject
    Organizations organizations;

    @Inject
    AccessLog log;

    @Inject
    Workloads workloads;

    @Inject
    Sql sql;

    /** By way of a temporary file, so that a slow download holds no connection to the database. */
    public Archive of(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
        organizations.get(organizationId);
        String name = "organization-" + organizationId;
        Sheet list = exports.members(caller, organizationId, MemberFilter.EVERYBODY, null);
        return workloads.run(Workload.EXPORTS, () -> {
            log.add(caller, organizationId, AccessAction.EXPORT, null, name);
            try {
                Path file = Files.createTempFile("muster", ".zip");
                try {
                    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
                        write(organizationId, list, zip);
                    }
                    return new Archive(name + ".zip", Files.newInputStream(file));
                } finally {
                    // It stays readable for as long as it is open.
                    Files.delete(file);
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private void write(long organizationId, Sheet list, ZipOutputStream zip) throws IOException {
        zip.setLevel(Deflater.BEST_SPEED);
        rows.export(organizationId, table -> {
            zip.putNextEntry(new ZipEntry("tables/" + table + ".jsonl"));
            return row -> zip.write((row + "\n").getBytes(UTF_8));
        });
        zip.putNextEntry(new ZipEntry("people.jsonl"));
        // Also those who have left: whoever has had a shift is known by name to the rosters.
        var names = new TreeMap<>(members.namesOf(
                organizationId,
                sql.numbers("SELECT account_id FROM member WHERE organization_id = ?", organizationId)));
        names.putAll(payees.of(
                organizationId,
                Set.copyOf(sql.numbers(
                        "SELECT DISTINCT s.worker_id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ?",
                        organizationId))));
        for (Map.Entry<Long, String> named : names.entrySet()) {
            zip.write((Json.write(new Person(named.getKey(), named.getValue())) + "\n").getBytes(UTF_8));
        }
        zip.putNextEntry(new ZipEntry("members.csv"));
        list.writeCsv(zip, false);
    }
}
