package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.ReadModel;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
@ReadModel({"qualification", "qualification_grant"})
class CertificatesReader implements FactReader {
    private record Grant(
            long id,
            String name,
            @Nullable Long accountId,
            @Nullable LocalDate validUntil) {}

    @Inject
    Sql sql;

    @Override
    public Class<Certificates> kind() {
        return Certificates.class;
    }

    @Override
    public Certificates read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        var found = new HashMap<Long, Certificates.Holders>();
        for (Grant row : sql.list(
                Grant.class,
                "SELECT q.id, q.name, g.account_id, g.valid_until FROM qualification q LEFT JOIN qualification_grant g ON g.qualification_id = q.id AND g.account_id IN (?) WHERE q.id IN (?)",
                workerIds,
                jobs.stream().flatMap(job -> job.requires().stream()).collect(Collectors.toSet()))) {
            Certificates.Holders holders =
                    found.computeIfAbsent(row.id(), id -> new Certificates.Holders(row.name(), new HashMap<>()));
            if (row.accountId() != null) {
                holders.validUntil().put(row.accountId(), Objects.requireNonNullElse(row.validUntil(), LocalDate.MAX));
            }
        }
        return new Certificates(found);
    }
}
