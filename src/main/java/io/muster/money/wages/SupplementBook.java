package io.muster.money.wages;

import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.Premium;
import io.muster.staffing.job.Supplements;
import io.muster.staffing.signup.Pay;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An organization's premiums, holidays and standing deductions. A shift takes those of the moment at which it is finished. */
@ApplicationScoped
public class SupplementBook {
    /** All of them. */
    public record Premiums(@NotNull @Size(max = 20) List<Premium> items) {}

    /** All of them. */
    public record Holidays(@NotNull @Size(max = 2000) List<LocalDate> dates) {}

    /** All of them. */
    public record StandingDeductions(
            @NotNull @Size(max = 10) List<Supplements.StandingDeduction> items) {}

    /** What an organization has. */
    public record Entries(Premiums premiums, Holidays holidays, StandingDeductions deductions) {
        private static final Entries NONE =
                new Entries(new Premiums(List.of()), new Holidays(List.of()), new StandingDeductions(List.of()));

        /** The holidays reach as far as a typed time may lie from the shift. */
        PayTerms addedTo(JobDetails job, PayTerms own) {
            List<Premium> paid = own.hourlyRate() == null ? List.of() : premiums.items();
            List<Supplements.StandingDeduction> taken = deductions.items().stream()
                    .filter(one -> own.paysMoney() && one.currency().equals(own.currency()))
                    .toList();
            Range<LocalDate> near =
                    Range.closed(job.date().minusDays(2), job.lastDay().plusDays(2));
            return paid.isEmpty() && taken.isEmpty()
                    ? own
                    : own.with(new Supplements(
                            job.timeZone(),
                            paid,
                            holidays.dates().stream().filter(near).toList(),
                            taken));
        }
    }

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Caches caches;

    @Inject
    Sql sql;

    private ReadThrough<Long, Entries> cached;

    @PostConstruct
    void create() {
        cached = caches.create("supplements", Entries.class, CachePolicy.local(Duration.ofSeconds(5)), this::load);
    }

    /** The terms with the supplements that apply to them. Checks no rights. In a transaction they are the database's, and else up to five seconds old. */
    public PayTerms addedTo(JobDetails job, PayTerms own) {
        return own.paysMoney() ? of(job.organizationId()).addedTo(job, own.with(null)) : own;
    }

    /** For a worker who was never checked out, or has yet to come. */
    public Pay scheduled(JobDetails job) {
        return Wages.scheduled(job, addedTo(job, job.terms()));
    }

    public Entries get(Caller caller, long organizationId) {
        caller.require(Right.WAGES, organizationId);
        organizations.get(organizationId);
        return read(organizationId);
    }

    public Premiums set(Caller caller, long organizationId, Premiums premiums) {
        check(caller, organizationId, premiums, "items", premiums.items());
        premiums.items().forEach(premium -> premium.check(inputs));
        if (premiums.items().stream().map(Premium::label).distinct().count()
                < premiums.items().size()) {
            throw Refusal.invalid("label", "must differ from that of every other premium");
        }
        return write(
                        organizationId,
                        "premiums",
                        premiums.items().stream()
                                .map(one -> new Premium(
                                        one.label(),
                                        Money.shortest(one.percent()),
                                        one.group(),
                                        one.days(),
                                        one.from(),
                                        one.until()))
                                .toList())
                .premiums();
    }

    public Holidays set(Caller caller, long organizationId, Holidays holidays) {
        check(caller, organizationId, holidays, "dates", holidays.dates());
        holidays.dates().forEach(day -> Days.check("dates", day));
        return write(
                        organizationId,
                        "holidays",
                        holidays.dates().stream().distinct().sorted().toList())
                .holidays();
    }

    public StandingDeductions set(Caller caller, long organizationId, StandingDeductions deductions) {
        check(caller, organizationId, deductions, "items", deductions.items());
        for (Supplements.StandingDeduction deduction : deductions.items()) {
            inputs.check(deduction);
            Money.requireCurrency(deduction.currency());
        }
        if (deductions.items().stream()
                        .map(one -> one.currency() + one.label())
                        .distinct()
                        .count()
                < deductions.items().size()) {
            throw Refusal.invalid("label", "must differ from that of every other deduction");
        }
        return write(organizationId, "deductions", deductions.items()).deductions();
    }

    Entries of(long organizationId) {
        return transactions.active()
                ? transactions.once(List.of(Entries.class, organizationId), () -> read(organizationId))
                : cached.get(organizationId).orElseThrow();
    }

    private void check(Caller caller, long organizationId, Record input, String field, List<?> items) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(input);
        if (items.stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid(field, "must not hold null");
        }
        organizations.get(organizationId);
    }

    private Entries write(long organizationId, String column, List<?> items) {
        String json = Json.writeList(items);
        return transactions.call(() -> {
            sql.update(
                    "INSERT INTO supplements (organization_id) VALUES (?) ON DUPLICATE KEY UPDATE organization_id = organization_id",
                    organizationId);
            sql.update("UPDATE supplements SET " + column + " = ? WHERE organization_id = ?", json, organizationId);
            cached.invalidate(organizationId);
            return read(organizationId);
        });
    }

    private Map<Long, Entries> load(Set<Long> ids) {
        return Maps.toMap(ids, this::read);
    }

    private Entries read(long organizationId) {
        record Stored(
                @Nullable String premiums,
                @Nullable String holidays,
                @Nullable String deductions) {}
        return sql.first(
                        Stored.class,
                        "SELECT premiums, holidays, deductions FROM supplements WHERE organization_id = ?",
                        organizationId)
                .map(row -> new Entries(
                        new Premiums(Json.readList(row.premiums(), Premium[].class)),
                        new Holidays(Json.readList(row.holidays(), LocalDate[].class)),
                        new StandingDeductions(Json.readList(row.deductions(), Supplements.StandingDeduction[].class))))
                .orElse(Entries.NONE);
    }
}
