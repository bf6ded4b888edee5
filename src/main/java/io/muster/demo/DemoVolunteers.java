package io.muster.demo;

import com.google.common.collect.Maps;
import io.muster.attendance.thanks.Credits;
import io.muster.attendance.thanks.Perks;
import io.muster.people.account.Accounts;
import io.muster.people.account.NewAccount;
import io.muster.people.joining.JoinLinks;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberRoles;
import io.muster.people.member.NewMembers;
import io.muster.people.member.QuestionDraft;
import io.muster.people.member.Questions;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.people.selection.MemberSteps;
import io.muster.people.team.TeamRole;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.json.Json;
import io.muster.platform.runtime.Console;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The festival's people: teams with a lead, a target of hours with perks, a rule for minors, and applications. */
@ApplicationScoped
class DemoVolunteers {

    private static final int LEAD = 31;

    @Inject
    Teams teams;

    @Inject
    MemberSteps steps;

    @Inject
    MemberRoles roles;

    @Inject
    MemberEdits edits;

    @Inject
    MemberSearch search;

    @Inject
    NewMembers newMembers;

    @Inject
    Accounts accounts;

    @Inject
    RuleBook rules;

    @Inject
    Perks perks;

    @Inject
    Credits credits;

    @Inject
    Questions questions;

    @Inject
    JoinLinks links;

    @Inject
    Console console;

    @Inject
    Clock clock;

    /** Their ids, by name. */
    Map<String, Long> addTeams(Caller coordinator, long organizationId, List<String> names) {
        return Maps.toMap(
                names.stream().distinct().toList(),
                name -> teams.create(coordinator, organizationId, new Teams.TeamDraft(name))
                        .id());
    }

    /** Those who are in no team stay applicants. */
    void add(Caller coordinator, long organizationId, Map<Long, Long> teamOfWorker, long bar, String password) {
        List<Long> volunteers = teamOfWorker.keySet().stream().sorted().toList();
        steps.make(
                coordinator,
                organizationId,
                new MemberSteps.MemberStep(MemberFilter.of(volunteers), MemberSteps.Step.ACCEPT, null, null, null));
        steps.make(
                coordinator,
                organizationId,
                new MemberSteps.MemberStep(
                        MemberFilter.of(volunteers.subList(0, 12)), MemberSteps.Step.TAG, "Last year", null, null));
        volunteers.stream()
                .collect(Collectors.groupingBy(teamOfWorker::get))
                .forEach((team, own) -> steps.make(
                        coordinator,
                        organizationId,
                        new MemberSteps.MemberStep(MemberFilter.of(own), MemberSteps.Step.TEAM, null, team, null)));
        long lead = accounts.create(
                        Caller.MUSTER, new NewAccount(null, DemoPeople.number(LEAD), "Demo Lead", password, null))
                .id();
        newMembers.add(
                coordinator,
                organizationId,
                new NewMembers.NewMember("Demo Lead", DemoPeople.number(LEAD), null, null),
                Language.ENGLISH);
        edits.accept(Caller.of(lead), organizationId, lead);
        roles.putInTeam(coordinator, organizationId, bar, lead, new MemberRoles.TeamPlace(TeamRole.LEAD));
        long byNameAlone = newMembers
                .add(
                        coordinator,
                        organizationId,
                        new NewMembers.NewMember("Demo Volunteer Without A Phone", null, null, null),
                        Language.ENGLISH)
                .value()
                .accountId();
        for (long id : search.select(coordinator, Right.MEMBERS, organizationId, MemberFilter.EVERYBODY)) {
            int age = id == byNameAlone ? 15 : 20 + (int) (id % 40);
            edits.edit(
                    coordinator,
                    organizationId,
                    id,
                    Json.parse(new byte[0])
                            .put(
                                    "birthDate",
                                    LocalDate.now(clock).minusYears(age).toString()),
                    Language.ENGLISH);
        }
        rules.change(
                coordinator,
                organizationId,
                none -> new OrganizationRules(
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        16 * 60,
                        new OrganizationRules.Minors(18, "20:00", "06:00", 8 * 60)));
        perks.create(coordinator, organizationId, new Perks.PerkDraft("T-shirt", 0, null));
        perks.create(coordinator, organizationId, new Perks.PerkDraft("Meal", null, 4 * 60));
        credits.add(
                coordinator, organizationId, volunteers.get(0), new Credits.NewCredit(8 * 60, "Painting the signs"));
        questions.create(
                coordinator,
                organizationId,
                new QuestionDraft(
                        "I can help with",
                        QuestionDraft.QuestionType.CHOICES,
                        false,
                        List.of("Bar", "Kitchen", "Stage", "First aid"),
                        true,
                        null,
                        null));
        console.note("Demo lead of the festival's bar: " + DemoPeople.number(LEAD));
        console.note("Apply to the festival: "
                + links.create(
                                coordinator,
                                organizationId,
                                new JoinLinks.NewJoinLink(
                                        null,
                                        null,
                                        true,
                                        "Five days by the river. Give us 16 hours, and the rest is yours."))
                        .url());
    }
}
