package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.Rosters;
import io.muster.attendance.roster.RuleViolations;
import io.muster.people.account.Accounts;
import io.muster.people.member.Blocks;
import io.muster.people.member.MemberQualifications;
import io.muster.people.organization.Feature;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.http.Unchanged;
import io.muster.platform.json.Json;
import io.muster.platform.text.Hours;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import io.muster.web.admin.PartOf;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An organization's rules and qualifications, and whom they concern. */
@Named
@ViewScoped
@AdminView("/admin/rules")
@PartOf({Feature.RULES, Feature.PERKS})
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.MEMBERS)
public class RulesPage extends OrganizationPage {
    static final class RulesForm extends Form {
        public @Nullable BigDecimal minRestMinutes;
        public @Nullable BigDecimal maxMinutesPerDay;
        public @Nullable BigDecimal maxMinutesPerWeek;
        public @Nullable BigDecimal cancelUntilMinutes;
        public @Nullable Integer noShowLimit;
        public @Nullable Integer noShowDays;
        public String cancelContact = "";
        public @Nullable BigDecimal targetMinutes;
        public @Nullable Integer underAge;
        public @Nullable LocalTime notFrom;
        public @Nullable LocalTime notUntil;
        public @Nullable BigDecimal minorsMinutesPerDay;
    }

    final RulesForm form = new RulesForm();

    static final class QualificationForm extends Form {
        public String name = "";
    }

    final QualificationForm qualificationForm = new QualificationForm();

    /** The form has these in hours, under the names that the API has for them. */
    private static final List<String> IN_HOURS = List.of(
            "minRestMinutes",
            "maxMinutesPerDay",
            "maxMinutesPerWeek",
            "cancelUntilMinutes",
            "targetMinutes",
            "minorsMinutesPerDay");

    /** The form's names for the parts of the rule for minors. */
    private static final List<String> OF_MINORS = List.of("underAge", "notFrom", "notUntil", "minorsMinutesPerDay");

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
    public record HistoryRow(Instant at, String actor, String rules) {}

    private List<Qualification> known = List.of();
    private @Nullable OrganizationRules shown;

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
    private final Pager<HistoryRow> rows =
            pager(paging -> rules.history(caller(), organizationId, paging).map(this::rowOf));

    @Override
    protected void refresh() {
        known = qualifications.list(caller(), organizationId);
        shown = rules.get(caller(), organizationId);
        Map<String, String> stored = asTyped(shown);
        form.follow(name -> form.converterOf(name).parse(stored.get(name)));
        super.refresh();
    }

    /** Only fills the form in. */
    public void suggest(Preset preset) {
        form.minRestMinutes = preset.rest == null ? null : BigDecimal.valueOf(preset.rest);
        form.maxMinutesPerDay = preset.day == null ? null : BigDecimal.valueOf(preset.day);
        form.maxMinutesPerWeek = BigDecimal.valueOf(preset.week);
        say(FacesMessage.SEVERITY_WARN, texts.of("presetFilledIn"));
    }

    /** Sends only what was touched, so it undoes nothing that somebody else changed meanwhile. */
    public void save() {
        ObjectNode changes = form.changes();
        IN_HOURS.stream()
                .filter(changes::hasNonNull)
                .forEach(name -> changes.put(name, Hours.toMinutes((BigDecimal) requireNonNull(form.get(name)))));
        if (OF_MINORS.stream().anyMatch(changes::has)) {
            ObjectNode minors = changes.remove(OF_MINORS)
                    .putObject("minors")
                    .put("underAge", form.underAge)
                    .put("notFrom", Objects.toString(form.notFrom, null))
                    .put("notUntil", Objects.toString(form.notUntil, null))
                    .put(
                            "maxMinutesPerDay",
                            form.minorsMinutesPerDay == null
                                    ? null
                                    : Integer.valueOf(Hours.toMinutes(form.minorsMinutesPerDay)));
            if (minors.valueStream().allMatch(JsonNode::isNull)) {
                changes.putNull("minors");
            }
        }
        rules.change(
                caller().provided(Unchanged.inFields(requireNonNull(shown), changes)),
                organizationId,
                before -> Json.patch(before, changes, OrganizationRules.class));
        form.forgetShown();
        done(texts.of("done.saved"));
        if (!flagged.items().isEmpty()) {
            say(FacesMessage.SEVERITY_WARN, texts.of("savedWithFlags"));
        }
    }

    public void addQualification() {
        Qualification made = qualifications.create(
                caller(), organizationId, new Qualifications.QualificationDraft(qualificationForm.name));
        doneAt(addressOf("qualification", made.id()), "created");
    }

    public JobDetails jobOf(Rosters.RosterEntry entry) {
        return jobReader.get(entry.signUp().jobId());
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

    public Pager<HistoryRow> rows() {
        return rows;
    }

    /** The rules that are set, in their order. */
    private static Map<String, String> asTyped(OrganizationRules stored) {
        var typed = new LinkedHashMap<String, String>();
        ObjectNode flat = Json.tree(stored);
        if (flat.remove("minors") instanceof ObjectNode minors) {
            minors.set("minorsMinutesPerDay", minors.remove("maxMinutesPerDay"));
            flat.setAll(minors);
        }
        flat.forEachEntry((name, value) -> {
            if (!value.isNull()) {
                typed.put(name, IN_HOURS.contains(name) ? Hours.of(value.asLong()) : value.asString());
            }
        });
        return typed;
    }

    private HistoryRow rowOf(RuleBook.RuleChange change) {
        String all = asTyped(change.rules()).entrySet().stream()
                .map(rule -> texts.of("label." + rule.getKey()) + ": " + rule.getValue())
                .collect(Collectors.joining("; "));
        return new HistoryRow(
                change.at(),
                change.actorId() == 0
                        ? "Muster"
                        : accounts.profile(change.actorId()).label(),
                all.isEmpty() ? texts.of("noRules") : all);
    }
}
