package io.muster.files.exports;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.PayText;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A job's fields as the cells of the plan, by field name. The export writes them, and the import compares them to see what was edited. */
public record PlanCells(Map<String, Object> values) {
    /** Of what a job names by id. */
    public record Names(Map<Long, String> qualifications, Map<Long, String> teams) {}

    /** An empty field is left out. */
    public static PlanCells of(JobDraft job, Names names) {
        var values = new HashMap<String, Object>();
        for (JobField field : JobField.all()) {
            Optional.ofNullable(field.valueIn(job))
                    .map(value -> switch (field.kind()) {
                        case LINE, CODE -> value.toString().replace('\u00A0', ' ');
                        case PARAGRAPHS -> value.toString().replaceAll("\\r\\n?", "\n");
                        case MOMENT -> local((Instant) value, ZoneId.of(job.timeZone()));
                        case COUNT, AMOUNT -> value;
                        // A later flag that is off must leave the fingerprint of an older download as it is.
                        case FLAG ->
                            value.equals(true) || field.name().equals("autoAdmit")
                                    ? Sheet.Word.of(value.equals(true))
                                    : "";
                        case CHOICE -> new Sheet.Word(Texts.slug((Enum<?>) value));
                        case QUALIFICATIONS ->
                            ((List<?>) value)
                                    .stream()
                                            .map(names.qualifications()::get)
                                            .filter(Objects::nonNull)
                                            .collect(Collectors.joining("; "));
                        case TEAM -> names.teams().getOrDefault(value, "");
                        case ALLOWANCES -> PayText.ofAllowances(requireNonNull(job.allowances()));
                        case EARLY_ACCESS ->
                            job.early().isEmpty() ? "" : EarlyAccess.toText(job.early(), ZoneId.of(job.timeZone()));
                        case OVERTIME -> PayText.ofOvertime(requireNonNull(job.overtime()));
                    })
                    .filter(cell -> !cell.equals(""))
                    .ifPresent(cell -> values.put(field.name(), cell));
        }
        return new PlanCells(values);
    }

    public String text(String field) {
        Object cell = values.getOrDefault(field, "");
        return cell instanceof LocalDateTime time ? time.toString().replace('T', ' ') : cell.toString();
    }

    /** By field, a short stand-in for its text. */
    public Map<String, String> digests() {
        return Maps.toMap(values.keySet(), field -> Secrets.hash(text(field)).substring(0, 10));
    }

    /** A later field that is empty changes no fingerprint. */
    public String fingerprint() {
        return Secrets.hash(Json.write(new TreeMap<>(Maps.toMap(values.keySet(), this::text))))
                .substring(0, 10);
    }

    /** To the minute. A time that the clocks repeat says which of the two it is. */
    private static Object local(Instant instant, ZoneId zone) {
        ZonedDateTime time = instant.truncatedTo(ChronoUnit.MINUTES).atZone(zone);
        return zone.getRules().getValidOffsets(time.toLocalDateTime()).size() > 1
                ? time.toOffsetDateTime().toString()
                : time.toLocalDateTime();
    }
}
