package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Certificates;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

@ApplicationScoped
class CertificatesReader implements FactReader {

    @Inject
    Sql sql;

    @Override
    public Class<Certificates> kind() {
        return Certificates.class;
    }

    @Override
    public Certificates read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        var found = new HashMap<Long, Certificates.Holders>();
        for (Row row : sql.list(
                "SELECT q.id, q.name, g.account_id, g.valid_until FROM qualification q LEFT JOIN qualification_grant g ON g.qualification_id = q.id AND g.account_id IN (?) WHERE q.id IN (?)",
                Function.identity(),
                workerIds,
                jobs.stream().flatMap(job -> job.requires().stream()).collect(Collectors.toSet()))) {
            Certificates.Holders holders =
                    found.computeIfAbsent(row.number(0), id -> new Certificates.Holders(row.text(1), new HashMap<>()));
            if (!row.isNull(2)) {
                holders.validUntil().put(row.number(2), Objects.requireNonNullElse(row.dateOrNull(3), LocalDate.MAX));
            }
        }
        return new Certificates(found);
    }
}
