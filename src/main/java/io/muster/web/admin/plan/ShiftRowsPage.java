package io.muster.web.admin.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.people.team.Teams;
import io.muster.platform.Refusal;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.NewJobs;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.primefaces.PrimeFaces;

/** Makes many jobs at once, from one row each. */
@Named
@ViewScoped
@AdminView("/admin/shifts")
@OpenTo(Right.PLAN)
public class ShiftRowsPage extends OrganizationPage {
    private static final int MOST = 100;
    private static final Map<String, String> COLUMNS =
            Map.of("title", "title", "startsAt", "start", "endsAt", "end", "capacity", "places");

    /** What holds for every row. */
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class CommonForm extends Form {
        public String location = "";
        public @Nullable Long teamId;
        public @Nullable BigDecimal hourlyRate;
        public String currency = "";

        @NotNull
        public @Nullable ZoneId timeZone;

        public boolean autoAdmit;
    }

    final CommonForm form = new CommonForm();

    private final List<ShiftRow> rows = new ArrayList<>();
    private List<Option> teams = List.of();
    private boolean asksForZone;

    @Inject
    NewJobs newJobs;

    @Inject
    Organizations organizations;

    @Inject
    Teams known;

    @Override
    protected void prepare(Fields address) {
        form.timeZone = jobReader.zoneOf(organizationId).orElse(null);
        asksForZone = form.timeZone == null;
        form.autoAdmit = organizations.get(organizationId).autoAdmit();
        form.currency = setsPay() ? jobReader.usualCurrency(organizationId) : "";
        Remit remit = remit();
        teams = Option.ofTeams(
                remit.isWhole() ? texts.of("noTeam") : "",
                known.of(organizationId).stream()
                        .filter(team -> remit.covers(team.id()))
                        .toList());
        rows.add(new ShiftRow());
    }

    public void addRow() {
        if (rows.size() < MOST) {
            rows.add(rows.get(rows.size() - 1).next(rows.size() < 2 ? null : rows.get(rows.size() - 2)));
            reshaped();
            PrimeFaces.current().focus("shifts:rows:" + (rows.size() - 1) + ":day");
        } else {
            say(FacesMessage.SEVERITY_WARN, texts.of("mostRows", MOST));
        }
    }

    public void removeRow(int index) {
        if (rows.size() > 1) {
            rows.remove(index);
            reshaped();
        }
    }

    public void save() {
        if (rows.stream().anyMatch(row -> !row.isEmpty()) && rows.removeIf(ShiftRow::isEmpty)) {
            reshaped();
        }
        LocalDateTime now = currentOrganization.now(requireNonNull(form.timeZone));
        String slips = IntStream.range(0, rows.size())
                .boxed()
                .flatMap(i ->
                        rows
                                .get(i)
                                .wrongCell(now)
                                .map(cell -> texts.of("inRow", i + 1, texts.of("wrongCell." + cell)))
                                .stream())
                .limit(5)
                .collect(Collectors.joining(" "));
        if (!slips.isEmpty()) {
            say(FacesMessage.SEVERITY_ERROR, texts.of("nothingMade", slips));
            return;
        }
        List<LocalDate> days;
        try {
            days = newJobs
                    .createAll(
                            caller(),
                            organizationId,
                            IntStream.range(0, rows.size())
                                    .mapToObj(this::draftOf)
                                    .toList())
                    .stream()
                    .map(JobDetails::date)
                    .sorted()
                    .toList();
        } catch (Refusal refusal) {
            List<String> wrong = refusal.errors().stream()
                    .flatMap(error -> Stream.ofNullable(COLUMNS.get(error.field())))
                    .toList();
            if (!(refusal.facts().get("row") instanceof Integer row)
                    || (wrong.isEmpty() && !refusal.errors().isEmpty())) {
                throw refusal;
            }
            say(
                    FacesMessage.SEVERITY_ERROR,
                    texts.of(
                            "nothingMade",
                            texts.of(
                                    "inRow",
                                    row,
                                    wrong.isEmpty() ? sentenceFor(refusal) : texts.of("wrongCell." + wrong.get(0)))));
            return;
        }
        doneAt(
                "/admin/share?organization=" + organizationId + "&from=" + days.get(0) + "&to="
                        + Iterables.getLast(days),
                "shiftsMade");
    }

    public List<? extends Form> rows() {
        return rows;
    }

    public List<Option> teams() {
        return teams;
    }

    public boolean asksForZone() {
        return asksForZone;
    }

    public boolean setsPay() {
        return uses(Feature.PAY) && may(Right.PAY_TERMS);
    }

    private JobDraft draftOf(int index) {
        ShiftRow row = rows.get(index);
        ZoneId zone = requireNonNull(form.timeZone);
        var values = new HashMap<String, @Nullable Object>();
        try {
            values.put("startsAt", Form.instant("startsAt", row.start(), zone));
            values.put("endsAt", Form.instant("endsAt", row.end(), zone));
        } catch (Refusal refusal) {
            throw refusal.with("row", index + 1);
        }
        values.put("title", row.title);
        values.put("capacity", row.places);
        values.put("timeZone", zone.getId());
        values.put("currency", form.hourlyRate == null ? null : Form.orNull(form.currency));
        Stream.of("location", "teamId", "hourlyRate", "autoAdmit").forEach(name -> values.put(name, form.get(name)));
        return JobDraft.of(organizationId, values);
    }
}
