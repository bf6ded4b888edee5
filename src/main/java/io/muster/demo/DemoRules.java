package io.muster.demo;

import io.muster.people.member.MemberQualifications;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Caller;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.job.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;

/** The demo's rules: working time, a licence that one job requires, and a holder whose licence ends before that job. */
@ApplicationScoped
class DemoRules {

    @Inject
    RuleBook rules;

    @Inject
    Qualifications qualifications;

    @Inject
    MemberQualifications memberQualifications;

    @Inject
    NewJobs newJobs;

    @Inject
    SignUps signUps;

    void add(Caller coordinator, long organizationId, List<Caller> workers, ZonedDateTime start) {
        long licence = qualifications
                .create(coordinator, organizationId, new Qualifications.QualificationDraft("Forklift licence"))
                .id();
        qualifications.create(coordinator, organizationId, new Qualifications.QualificationDraft("First aid"));
        List<Caller> drivers = workers.subList(1, 4);
        LocalDate day = start.toLocalDate();
        memberQualifications.grantAll(
                coordinator,
                organizationId,
                licence,
                new MemberQualifications.BulkGrant(
                        drivers.stream().map(Caller::accountId).toList(), day.plusYears(1)));
        long job = newJobs.create(
                        coordinator,
                        JobDraft.of(
                                organizationId,
                                Map.of(
                                        "title",
                                        "Forklift driving",
                                        "location",
                                        "Dock 4, Harbour Road",
                                        "startsAt",
                                        start.toInstant(),
                                        "endsAt",
                                        start.plusHours(8).toInstant(),
                                        "timeZone",
                                        start.getZone().getId(),
                                        "capacity",
                                        4,
                                        "requires",
                                        List.of(licence),
                                        "visibility",
                                        Visibility.MEMBERS)))
                .id();
        drivers.forEach(driver -> signUps.signUp(driver, job, SignUps.SignUpRequest.own(false)));
        memberQualifications.grant(
                coordinator,
                organizationId,
                drivers.get(0).accountId(),
                licence,
                new MemberQualifications.Validity(day.minusDays(1)));
        rules.change(
                coordinator,
                organizationId,
                none -> new OrganizationRules(
                        11 * 60,
                        10 * 60,
                        null,
                        12 * 60,
                        3,
                        30,
                        "the shift lead, " + DemoPeople.number(30),
                        null,
                        null));
    }
}
