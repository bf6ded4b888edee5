package io.muster.people.member;

import com.google.common.base.Splitter;
import io.muster.platform.Refusal;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of an organization's questions. Only if it is {@code onRosters} are its answers in the exports of rosters, and seen by leads and dispatchers. */
public record Question(
        long id,
        String label,
        QuestionDraft.QuestionType type,
        boolean required,
        List<String> options,
        boolean onRosters,
        boolean unique,
        boolean locked) {
    private static final int LONGEST_ANSWER = 500;
    private static final String BETWEEN_CHOICES = "; ";

    /** The name of its input, by which a refusal names it. */
    public String field() {
        return "answer" + id;
    }

    /** The answer as it is stored: options as the question spells and orders them, an ISO date, {@code yes} or {@code no}. Empty for none. */
    public String read(String typed) {
        String text = Texts.tidy(typed);
        if (text.isEmpty()) {
            return text;
        }
        return switch (type) {
            case TEXT ->
                Optional.of(text)
                        .filter(line -> line.length() <= LONGEST_ANSWER && line.matches(Texts.LINE))
                        .orElseThrow(() -> Refusal.invalid(
                                field(), "must be one line of up to " + LONGEST_ANSWER + " characters"));
            case CHOICE -> requireOption(text);
            case CHOICES -> {
                Set<String> chosen = Texts.listed(text, item -> option(item).isPresent()).stream()
                        .map(this::requireOption)
                        .collect(Collectors.toSet());
                yield options.stream().filter(chosen::contains).collect(Collectors.joining(BETWEEN_CHOICES));
            }
            case CN_ID ->
                ChineseId.read(text)
                        .orElseThrow(
                                () -> Refusal.invalid(
                                        field(),
                                        "must be an identity number of 18 characters, with its birth date and check character right"));
            case DATE -> date(text).toString();
            case YES_NO -> {
                if (!text.matches("(?i)yes|true|no|false")) {
                    throw Refusal.invalid(field(), "must be yes or no");
                }
                yield text.matches("(?i)yes|true") ? "yes" : "no";
            }
        };
    }

    /** As it is put to somebody who has answered. What they chose stays among their options when it is no longer offered. */
    public Question keeping(@Nullable String answer) {
        List<String> offered = options.isEmpty()
                ? options
                : Stream.concat(
                                options.stream(),
                                partsOf(answer)
                                        .filter(part ->
                                                !part.isEmpty() && option(part).isEmpty()))
                        .toList();
        return new Question(id, label, type, required, offered, onRosters, unique, locked);
    }

    /** Whether a stored answer is this one, or has it among its choices. Null is no answer, and is the empty one. */
    public boolean has(@Nullable String answer, String wanted) {
        return partsOf(answer).anyMatch(given -> Search.fold(given).equals(Search.fold(wanted)));
    }

    private Stream<String> partsOf(@Nullable String answer) {
        return type == QuestionDraft.QuestionType.CHOICES && answer != null
                ? Splitter.on(BETWEEN_CHOICES).splitToStream(answer)
                : Stream.of(Texts.tidy(answer));
    }

    private Optional<String> option(String text) {
        return options.contains(text)
                ? Optional.of(text)
                : options.stream()
                        .filter(option -> Search.fold(option).equals(Search.fold(text)))
                        .findFirst();
    }

    private String requireOption(String text) {
        return option(text)
                .orElseThrow(() -> Refusal.invalid(
                        field(),
                        "must be " + (type == QuestionDraft.QuestionType.CHOICE ? "one" : "some") + " of "
                                + String.join(", ", options)));
    }

    private LocalDate date(String text) {
        try {
            return LocalDate.parse(text.length() == 10 ? text : "");
        } catch (DateTimeException noDate) {
            throw Refusal.invalid(field(), "must be a date such as 2031-03-04");
        }
    }
}
