package io.muster.web.admin.people;

import io.muster.attendance.roster.Rosters;
import io.muster.attendance.roster.RuleViolations;
import io.muster.people.account.Accounts;
import io.muster.people.member.Blocks;
import io.muster.people.member.MemberQualifications;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.json.Json;
import io.muster.platform.text.Hours;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** An organization's rules and qualifications, and whom they concern. */
@Named
@ViewScoped
@AdminView("/admin/rules")
public class RulesPage extends OrganizationPage {

    /** The form has these in hours, under the names that the API has for them. */
    private static final List<String> IN_HOURS =
            List.of("minRestMinutes", "maxMinutesPerDay", "maxMinutesPerWeek", "cancelUntilMinutes");

    private static final List<String> COUNTS = List.of("noShowLimit", "noShowDays");

    /** Working-time limits to start from, in hours. */
    public enum Preset {
        EU(11, null, 48),
        GERMANY(11, 10, 48),
        CHINA(null, 11, 40);

        private final @Nullable Integer rest;
        private final @Nullable Integer day;
        private final Integer week;

        Preset(@Nullable Integer rest, @Nullable Integer day, Integer week) {
            this.rest = rest;
            this.day = day;
            this.week = week;
        }
    }

    /** A change in words. */
    public record Line(Instant at, String actor, String rules) {}

    private Map<String, Object> shown = Map.of();
    private List<Qualification> known = List.of();

    @Inject
    RuleBook rules;

    @Inject
    Qualifications qualifications;

    @Inject
    MemberQualifications memberQualifications;

    @Inject
    RuleViolations ruleViolations;

    @Inject
    Accounts accounts;

    @Inject
    Blocks blocks;

    private final Pager<Rosters.RosterEntry> flagged =
            pager(paging -> ruleViolations.of(caller(), organizationId, paging));
    private final Pager<MemberQualifications.Certificate> ending =
            pager(paging -> memberQualifications.ending(caller(), organizationId, null, null, paging));
    private final Pager<Blocks.Block> blocked = pager(paging -> blocks.list(caller(), organizationId, paging));
    private final Pager<Line> lines =
            pager(paging -> rules.history(caller(), organizationId, paging).map(this::lineOf));

    @Override
    protected void prepare(Fields address) {}

    @Override
    protected void refresh() {
        known = qualifications.list(caller(), organizationId);
        shown = form.follow(shown, inForm(rules.get(caller(), organizationId)));
        super.refresh();
    }

    /** Only fills the form in. */
    public void suggest(Preset preset) {
        form.set("minRestMinutes", preset.rest);
        form.set("maxMinutesPerDay", preset.day);
        form.set("maxMinutesPerWeek", preset.week);
        say(FacesMessage.SEVERITY_WARN, texts.of("presetFilledIn"));
    }

    /** Sends only what was touched, so it undoes nothing that somebody else changed meanwhile. */
    public void save() {
        ObjectNode changes = form.changedSince(shown, List.copyOf(shown.keySet()));
        IN_HOURS.stream()
                .filter(changes::has)
                .forEach(name -> changes.put(
                        name, form.decimal(name).map(Hours::toMinutes).orElse(null)));
        COUNTS.stream()
                .filter(changes::has)
                .forEach(name -> changes.put(name, form.integer(name).orElse(null)));
        rules.change(caller(), organizationId, before -> Json.patch(before, changes, OrganizationRules.class));
        shown = Map.of();
        done(texts.of("done.saved"));
        if (!flagged.items().isEmpty()) {
            say(FacesMessage.SEVERITY_WARN, texts.of("savedWithFlags"));
        }
    }

    public void addQualification() {
        Qualification made = qualifications.create(
                caller(), organizationId, new Qualifications.QualificationDraft(form.text("name")));
        doneAt(addressOf("qualification", made.id()), "created");
    }

    public JobDetails jobOf(Rosters.RosterEntry entry) {
        return board.get(entry.signUp().jobId());
    }

    public void lift(long accountId) {
        blocks.lift(caller(), organizationId, accountId);
        done(texts.of("done.lifted"));
    }

    public Pager<Blocks.Block> blocked() {
        return blocked;
    }

    public List<Preset> presets() {
        return List.of(Preset.values());
    }

    public List<Qualification> qualifications() {
        return known;
    }

    public Pager<Rosters.RosterEntry> flagged() {
        return flagged;
    }

    public Pager<MemberQualifications.Certificate> ending() {
        return ending;
    }

    public Pager<Line> lines() {
        return lines;
    }

    private static Fields inForm(OrganizationRules stored) {
        var fields = new Fields();
        Json.tree(stored)
                .forEachEntry((name, value) -> fields.set(
                        name,
                        value.isNull() ? null : IN_HOURS.contains(name) ? Hours.of(value.asLong()) : value.asString()));
        return fields;
    }

    private Line lineOf(RuleBook.RuleChange change) {
        Fields fields = inForm(change.rules());
        String all = Json.tree(change.rules()).propertyNames().stream()
                .filter(name -> !fields.text(name).isEmpty())
                .map(name -> texts.of("label." + name) + ": " + fields.text(name))
                .collect(Collectors.joining("; "));
        return new Line(
                change.at(),
                change.actorId() == 0
                        ? "Muster"
                        : accounts.profile(change.actorId()).label(),
                all.isEmpty() ? texts.of("noRules") : all);
    }
}
