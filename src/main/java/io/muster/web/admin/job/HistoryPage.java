package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.Rosters;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Page;
import io.muster.platform.Right;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobHistory;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.PayText;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpsChanged;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who changed what on a job, and when. */
@Named
@ViewScoped
@AdminView("/admin/history")
@OpenTo(Right.READ)
public class HistoryPage extends JobPage {
    /** An entry in words. */
    public record HistoryRow(Instant at, String actor, String worker, String action, List<String> changes) {}

    @Inject
    Teams teams;

    @Inject
    JobHistory history;

    @Inject
    Rosters rosters;

    @Inject
    Accounts accounts;

    @Inject
    Qualifications qualifications;

    private final Pager<HistoryRow> rows = pager(paging -> {
        Page<HistoryEntry> page = history.of(caller(), jobId, paging);
        Map<Long, String> workers = rosters.workerNames(
                caller(),
                jobId,
                page.items().stream()
                        .flatMap(entry -> Stream.ofNullable(entry.signUpId()))
                        .toList());
        Map<Long, Profile> actors = accounts.profiles(page.items().stream()
                .flatMap(entry -> Stream.ofNullable(entry.actorId()))
                .collect(Collectors.toSet()));
        return new Page<>(
                page.items().stream()
                        .map(entry -> rowOf(entry, actors, workers))
                        .toList(),
                page.next());
    });

    public Pager<HistoryRow> rows() {
        return rows;
    }

    private HistoryRow rowOf(HistoryEntry entry, Map<Long, Profile> actors, Map<Long, String> workers) {
        Long signUpId = entry.signUpId();
        Stream<String> changes = entry.changes().entrySet().stream()
                .filter(change -> !change.getKey().equals("status")
                        && !List.of(SignUpsChanged.Change.APPROVED, SignUpsChanged.Change.FLAGGED)
                                .contains(entry.action()))
                .map(change -> texts.orElse("label." + change.getKey(), change.getKey()) + ": "
                        + (change.getKey().equals("recipients")
                                ? ""
                                : inWords(change.getKey(), change.getValue().from()) + " → ")
                        + inWords(change.getKey(), change.getValue().to()));
        return new HistoryRow(
                entry.at(),
                entry.actorId() == null
                        ? "Muster"
                        : requireNonNull(actors.get(entry.actorId())).label(),
                signUpId == null ? "" : workers.getOrDefault(signUpId, ""),
                actionOf(entry),
                Stream.concat(changes, Stream.ofNullable(entry.reason())).toList());
    }

    private String actionOf(HistoryEntry entry) {
        HistoryEntry.FieldChange status = entry.changes().get("status");
        if (entry.signUpId() == null) {
            return texts.of("history.job." + entry.action());
        } else if (status == null) {
            return texts.of("history.signUp." + entry.action());
        }
        return texts.of(
                entry.action().equals(SignUpsChanged.Change.CREATED)
                        ? "history.signUp.waitlisted"
                        : "history.signUp." + entry.action(),
                texts.of("state." + status.to()));
    }

    private String inWords(String field, @Nullable Object value) {
        if (field.equals("allowances")) {
            return PayText.ofAllowances(Json.readList(
                            Json.write(Objects.requireNonNullElse(value, List.of())), PayTerms.Allowance[].class))
                    .replace("\n", "; ");
        } else if (field.equals("overtime")) {
            return PayText.ofOvertime(Json.readList(
                            Json.write(Objects.requireNonNullElse(value, List.of())), PayTerms.Overtime[].class))
                    .replace("\n", "; ");
        } else if (field.equals("earlyAccess")) {
            return EarlyAccess.toText(
                            Json.readList(
                                    Json.write(Objects.requireNonNullElse(value, List.of())), EarlyAccess[].class),
                            zone())
                    .replace("\n", "; ");
        } else if (value instanceof List<?> items) {
            Map<Long, String> names = qualifications.names(items.stream()
                    .filter(Number.class::isInstance)
                    .map(id -> ((Number) id).longValue())
                    .toList());
            return items.isEmpty()
                    ? "–"
                    : items.stream()
                            .map(item -> item instanceof Number id
                                    ? names.getOrDefault(id.longValue(), "#" + id)
                                    : texts.of("rule." + item))
                            .collect(Collectors.joining(", "));
        } else if (field.equals("teamId") && value instanceof Number id) {
            return teams.namesOf(job().organizationId()).getOrDefault(id.longValue(), "#" + id);
        } else if (field.equals("visibility") || field.equals("paidTime")) {
            return texts.of(field + "." + value);
        } else if (value instanceof Map<?, ?>) {
            Pay pay = Json.read(Json.write(value), Pay.class);
            return (formats.minutes(pay.paidMinutes()) + " " + formats.money(pay.amount(), pay.currency())).strip()
                    + " (" + formats.terms(pay) + ")";
        } else if (value instanceof Boolean flag) {
            return texts.of(flag ? "yes" : "no");
        }
        String text = Objects.toString(value, "–");
        try {
            return formats.moment(Instant.parse(text), job());
        } catch (DateTimeException noTime) {
            return Texts.shorten(text, 200);
        }
    }
}
