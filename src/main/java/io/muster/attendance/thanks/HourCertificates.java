package io.muster.attendance.thanks;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import io.muster.people.account.Accounts;
import io.muster.people.member.Memberships;
import io.muster.people.organization.OrganizationZones;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What somebody has done for an organization, to show to a school or an employer. It has the hours as they were worked, without any factor. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class HourCertificates {

    /** One finished shift. {@code workedAs} is the name that they had then, if they have taken another since. */
    public record WorkedShift(
            LocalDate date,
            String title,
            long minutes,
            @Nullable String workedAs) {}

    /** {@code minutesCredited} were given by hand in the same period, and are not among {@code minutesWorked}. */
    public record HourCertificate(
            String organization,
            String name,
            LocalDate issuedOn,
            long minutesWorked,
            long minutesCredited,
            List<WorkedShift> shifts,
            List<Credits.CreditDetails> credits) {}

    @Inject
    Memberships memberships;

    @Inject
    Credits credits;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    OrganizationZones zones;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Also after they have left. Both days are included, and either may be left out. */
    public HourCertificate of(
            Caller caller, long organizationId, long accountId, @Nullable LocalDate from, @Nullable LocalDate to) {
        if (!caller.isInPerson(accountId)) {
            caller.require(Right.MEMBERS, organizationId);
        }
        if (memberships.haveBelonged(organizationId, List.of(accountId)).isEmpty()) {
            throw Refusal.notFound("member", accountId);
        }
        LocalDate first = requireNonNullElse(from, LocalDate.EPOCH);
        LocalDate last = requireNonNullElse(to, LocalDate.of(9999, 12, 31));
        if (last.isBefore(first)) {
            throw Refusal.invalid("to", "must not be before from");
        }
        String name = accounts.profile(accountId).name();
        ZoneId zone = zones.zoneOf(organizationId).orElse(ZoneOffset.UTC);
        List<WorkedShift> shifts = sql.list(WorkedShift.class, """
                SELECT /*+ JOIN_ORDER(s, j) INDEX(s sign_up_states) */ j.start_date AS date, j.title, s.paid_minutes AS minutes, NULLIF(s.worker_name, ?) AS worked_as FROM sign_up s JOIN job j ON j.id = s.job_id
                WHERE s.worker_id = ? AND s.status = 'FINISHED' AND s.paid_minutes > 0 AND j.organization_id = ? AND j.start_date BETWEEN ? AND ? ORDER BY j.starts_at""", name, accountId, organizationId, first, last);
        List<Credits.CreditDetails> given = Lists.reverse(Paging.all(
                        page -> credits.of(caller, organizationId, accountId, page))
                .filter(credit -> Range.closed(first, last).contains(LocalDate.ofInstant(credit.createdAt(), zone)))
                .toList());
        return new HourCertificate(
                organizations.get(organizationId).name(),
                name,
                LocalDate.now(clock.withZone(zone)),
                shifts.stream().mapToLong(WorkedShift::minutes).sum(),
                given.stream().mapToLong(Credits.CreditDetails::minutes).sum(),
                shifts,
                given);
    }
}
