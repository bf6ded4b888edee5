package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.audit.HistoryEntry;
import io.muster.job.JobHistory;
import io.muster.platform.Page;
import io.muster.platform.text.Texts;
import io.muster.roster.Rosters;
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
public class HistoryPage extends JobPage {
    /** An entry in words. */
    public record Line(Instant at, String actor, String worker, String action, List<String> changes) {}

    @Inject
    JobHistory history;

    @Inject
    Rosters rosters;

    @Inject
    Accounts accounts;

    private final Pager<Line> lines = pager(paging -> {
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
                        .map(entry -> lineOf(entry, actors, workers))
                        .toList(),
                page.next());
    });

    public Pager<Line> lines() {
        return lines;
    }

    private Line lineOf(HistoryEntry entry, Map<Long, Profile> actors, Map<Long, String> workers) {
        Long signUpId = entry.signUpId();
        Stream<String> changes = entry.changes().entrySet().stream()
                .filter(change -> !change.getKey().equals("status"))
                .map(change -> words.orElse("label." + change.getKey(), change.getKey()) + ": "
                        + inWords(change.getValue().from()) + " → "
                        + inWords(change.getValue().to()));
        return new Line(
                entry.at(),
                entry.actorId() == null
                        ? "Muster"
                        : requireNonNull(actors.get(entry.actorId())).name(),
                signUpId == null ? "" : workers.getOrDefault(signUpId, ""),
                words.of((signUpId == null ? "history.job." : "history.signUp.") + entry.action()),
                Stream.concat(changes, Stream.ofNullable(entry.reason())).toList());
    }

    private String inWords(@Nullable Object value) {
        if (value instanceof Map<?, ?> pay && pay.get("paidMinutes") instanceof Number minutes) {
            return formats.minutes(minutes.longValue());
        } else if (value instanceof Boolean flag) {
            return words.of(flag ? "yes" : "no");
        }
        String text = Objects.toString(value, "–");
        try {
            return formats.moment(Instant.parse(text), job());
        } catch (DateTimeException noTime) {
            return Texts.shorten(text, 200);
        }
    }
}
