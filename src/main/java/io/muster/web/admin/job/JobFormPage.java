package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import io.muster.attendance.roster.RosterCounts;
import io.muster.files.exports.PlanCells;
import io.muster.files.imports.PlanChanges;
import io.muster.people.member.MemberTags;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.http.Unchanged;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobFeatures;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.JobRights;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.job.PayTerms.PaidTime;
import io.muster.staffing.job.PayText;
import io.muster.staffing.job.Visibility;
import io.muster.staffing.planning.PlanResult;
import io.muster.staffing.planning.SeriesEdits;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Formats;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.PlanChangePage;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Creates a job, and edits one. */
@Named
@ViewScoped
@AdminView({"/admin/edit", "/admin/new"})
@OpenTo(Right.PLAN)
public class JobFormPage extends PlanChangePage {
    private static final List<String> ZONES = ZoneId.getAvailableZoneIds().stream()
            .filter(id -> id.matches("(?!Etc|SystemV)\\w+/.*|UTC"))
            .sorted()
            .toList();

    final JobForm form = new JobForm();
    private @Nullable JobDetails job;
    private List<Option> qualifications = List.of();
    private List<Option> teams = List.of();
    private List<PlanResult.LeftJob> left = List.of();
    private ObjectNode opened = Json.parse(new byte[0]);

    @Inject
    Organizations organizations;

    @Inject
    MemberTags tags;

    @Inject
    Teams knownTeams;

    @Inject
    NewJobs newJobs;

    @Inject
    Jobs jobs;

    @Inject
    RosterCounts rosterCounts;

    @Inject
    Qualifications known;

    @Inject
    SeriesEdits series;

    @Inject
    Formats formats;

    @Override
    protected void prepare(Fields address) {
        if (!request().getServletPath().startsWith("/admin/edit")) {
            readOptions();
            jobReader.zoneOf(organizationId).ifPresent(zone -> form.timeZone = zone);
            form.currency = maySet("currency") ? jobReader.usualCurrency(organizationId) : "";
            form.autoAdmit = organizations.get(organizationId).autoAdmit();
            address.date("date").ifPresent(date -> {
                form.startsAt = date.atTime(9, 0);
                form.endsAt = date.atTime(17, 0);
            });
            return;
        }
        organizationId = jobReader.organizationOf(caller(), address.id("id"));
        JobDetails edited = jobReader.get(address.id("id")).seenBy(caller());
        caller().require(right(), edited.unit());
        currentOrganization.choose(organizationId);
        readOptions();
        job = edited;
        ZoneId zone = ZoneId.of(edited.timeZone());
        for (JobField field : JobField.all()) {
            Object value = field.valueIn(edited.draft());
            form.set(
                    field.name(),
                    switch (field.kind()) {
                        case MOMENT -> Form.local((Instant) value, zone);
                        case QUALIFICATIONS ->
                            edited.requires().stream()
                                    .filter(id -> qualifications.stream()
                                            .anyMatch(option -> option.value().equals(id.toString())))
                                    .toList();
                        case ALLOWANCES -> PayText.ofAllowances(edited.terms().allowances());
                        case OVERTIME -> PayText.ofOvertime(edited.terms().overtime());
                        case EARLY_ACCESS -> EarlyAccess.toText(edited.draft().early(), zone);
                        case FLAG -> Objects.equals(value, true);
                        case LINE, PARAGRAPHS, CODE, CHOICE, COUNT, AMOUNT, TEAM ->
                            field.name().equals("timeZone") ? zone : value;
                    });
        }
        opened = read();
    }

    public void save() {
        save(false);
    }

    public void showChange() {
        save(true);
    }

    /** An edit sends only the fields that were changed, so it undoes nothing that somebody else changed meanwhile. */
    private void save(boolean onlyShow) {
        ObjectNode fields = read();
        requireKnownTags(fields);
        if (job == null) {
            doneAt(
                    "/admin/job?id="
                            + newJobs.create(caller(), Json.bind(fields, JobDraft.class))
                                    .id(),
                    "created");
        } else {
            fields.remove(opened.propertyNames().stream()
                    .filter(name -> opened.get(name).equals(fields.get(name)))
                    .toList());
            Caller caller = caller().provided(Unchanged.inFields(job, fields));
            if (wasChangedMeanwhile(job, fields)) {
                return;
            }
            if (form.andLater) {
                saveWithSeries(caller, job.id(), fields, onlyShow);
                return;
            }
            long id = job.id();
            if (change(caller, onlyShow, asking -> PlanResult.of(jobs.edit(asking, id, fields)))
                    .isEmpty()) {
                return;
            }
            boolean newRate = Stream.concat(Stream.of("hourlyRate", "currency"), JobInputs.TERMS.stream())
                    .anyMatch(fields::has);
            doneAt(
                    "/admin/job?id=" + job.id(),
                    newRate && rosterCounts.atAnotherRate(caller(), job.id()) > 0 ? "savedRate" : "saved");
        }
    }

    /** What the previewed change does to this job. */
    public List<PlanChanges.Difference> differences() {
        return Stream.ofNullable(preview())
                .flatMap(result -> result.jobs().stream())
                .filter(one -> one.id() == requireNonNull(job).id())
                .flatMap(revised -> differences(requireNonNull(job), revised).stream())
                .toList();
    }

    private List<PlanChanges.Difference> differences(JobDetails before, JobDetails after) {
        var names = new PlanCells.Names(
                known.names(Sets.union(Set.copyOf(before.requires()), Set.copyOf(after.requires()))),
                knownTeams.namesOf(organizationId));
        return PlanChanges.Difference.between(PlanCells.of(before.draft(), names), PlanCells.of(after.draft(), names));
    }

    public List<PlanResult.LeftJob> left() {
        return left;
    }

    public @Nullable JobDetails job() {
        return job;
    }

    public boolean maySet(String field) {
        return may(JobRights.toSet(field))
                && JobFeatures.of(field)
                        .map(feature -> uses(feature) || (field.equals("currency") && uses(Feature.CLIENTS)))
                        .orElse(true);
    }

    public boolean maySetTerms() {
        return JobInputs.TERMS.stream().anyMatch(this::maySet);
    }

    /** A lead's job is always in one of their own. */
    public List<Option> teams() {
        return teams;
    }

    public List<Option> qualifications() {
        return qualifications;
    }

    /** The part of the form about who may take the job stays folded until it is used. */
    public boolean hasConditions() {
        return !form.requires.isEmpty()
                || form.minAge != null
                || form.drawAt != null
                || !form.earlyAccess.isEmpty()
                || form.visibility == Visibility.MEMBERS;
    }

    /** The same for who turns up. */
    public boolean hasTurnout() {
        return form.needed != null || form.confirmMinutes != null || form.releaseUnconfirmed || form.selfCheckIn;
    }

    /** The same for the further terms of pay. */
    public boolean hasTerms() {
        return JobInputs.TERMS.stream()
                .map(form::get)
                .anyMatch(value -> value != null && !value.equals("") && value != PaidTime.ACTUAL);
    }

    /** Says what somebody else has made of the same fields. What was typed stays, and the next save replaces that. */
    private boolean wasChangedMeanwhile(JobDetails seen, ObjectNode changes) {
        JobDetails now =
                jobReader.fresh(Set.of(seen.id())).getOrDefault(seen.id(), seen).seenBy(caller());
        if (Unchanged.inFields(seen, changes).holdsFor(now)) {
            return false;
        }
        job = now;
        say(
                FacesMessage.SEVERITY_ERROR,
                texts.of(
                        "savedMeanwhile",
                        differences(seen, now).stream()
                                .filter(one -> changes.has(one.field()))
                                .map(one -> texts.of("label." + one.field()) + " " + one.to())
                                .collect(Collectors.joining("; "))));
        return true;
    }

    /** Stays on the page, to list the jobs that were left. */
    private void saveWithSeries(Caller caller, long id, ObjectNode changes, boolean onlyShow) {
        if (changes.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_CHANGED);
        }
        try {
            change(caller, onlyShow, asking -> series.edit(asking, id, changes)).ifPresent(result -> {
                left = result.left();
                job = jobReader.get(id).seenBy(caller());
                opened = read();
                done(texts.of("plan.edited", result.jobs().size()));
            });
        } catch (Refusal refusal) {
            if (!(refusal.facts().get("jobId") instanceof Long other) || other == id) {
                throw refusal;
            }
            say(
                    FacesMessage.SEVERITY_ERROR,
                    texts.of("noJobChanged", formats.when(jobReader.get(other)), sentenceFor(refusal)));
        }
    }

    /** A mistyped tag would let nobody in early, and nobody would notice. */
    private void requireKnownTags(ObjectNode fields) {
        JsonNode early = fields.get("earlyAccess");
        if (!early.isEmpty() && !early.equals(opened.get("earlyAccess"))) {
            List<String> known = tags.inUse(caller(), organizationId);
            if (!early.findValuesAsString("tag").stream()
                    .allMatch(tag -> known.stream().anyMatch(one -> MemberTags.alike(one, tag)))) {
                throw Refusal.invalid("earlyAccess", "must name tags that members have");
            }
        }
    }

    private void readOptions() {
        Remit remit = remit();
        teams = Option.ofTeams(
                remit.isWhole() ? texts.of("noTeam") : "",
                knownTeams.of(organizationId).stream()
                        .filter(team -> remit.covers(team.id()))
                        .toList());
        qualifications = known.of(organizationId).stream()
                .map(one -> new Option(String.valueOf(one.id()), one.name()))
                .toList();
    }

    public List<String> zones() {
        return ZONES;
    }

    /** The form as the API's JSON, so that the service names every missing field at once. */
    private ObjectNode read() {
        ZoneId zone = requireNonNull(form.timeZone);
        ObjectNode fields = Json.parse(new byte[0]).put("organizationId", organizationId);
        for (JobField field : JobField.all()) {
            String name = field.name();
            Object value = form.get(name);
            switch (field.kind()) {
                case QUALIFICATIONS -> form.requires.stream().sorted().forEach(fields.putArray(name)::add);
                case ALLOWANCES ->
                    Fields.parse(name, form.allowances, PayText::allowances).orElse(List.of()).stream()
                            .map(Json::tree)
                            .forEach(fields.putArray(name)::add);
                case OVERTIME ->
                    Fields.parse(name, form.overtime, PayText::overtime).orElse(List.of()).stream()
                            .map(Json::tree)
                            .forEach(fields.putArray(name)::add);
                case EARLY_ACCESS ->
                    Fields.parse(
                                    name,
                                    form.earlyAccess,
                                    text -> EarlyAccess.parse(
                                            text, zone, form.opensAt == null ? null : form.opensAt.toLocalDate()))
                            .orElse(List.of())
                            .stream()
                            .map(Json::tree)
                            .forEach(fields.putArray(name)::add);
                case LINE, PARAGRAPHS, CODE ->
                    fields.put(
                            name, Texts.tidyOrNull(Objects.toString(value, "").replace("\r\n", "\n")));
                case CHOICE -> fields.put(name, value instanceof Enum<?> choice ? Texts.slug(choice) : null);
                case MOMENT ->
                    fields.put(name, Objects.toString(Form.instant(name, (LocalDateTime) value, zone), null));
                case COUNT -> fields.put(name, (Integer) value);
                case TEAM -> fields.put(name, (Long) value);
                case AMOUNT -> fields.put(name, value instanceof BigDecimal amount ? amount.toPlainString() : null);
                case FLAG -> fields.put(name, (Boolean) value);
            }
        }
        return fields;
    }
}
