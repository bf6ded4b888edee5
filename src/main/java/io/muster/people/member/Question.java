package io.muster.people.member;

import io.muster.platform.Refusal;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** One of an organization's questions. Its answers are in the exports of rosters only if it is {@code onRosters}. */
public record Question(
        long id,
        String label,
        QuestionDraft.QuestionType type,
        boolean required,
        List<String> options,
        boolean onRosters) {
    private static final int LONGEST_ANSWER = 500;

    /** The name of its input, by which a refusal names it. */
    public String field() {
        return "answer" + id;
    }

    /** The answer as it is stored: an option as the question spells it, an ISO date, {@code yes} or {@code no}. Empty for none. */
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
            case CHOICE ->
                options.contains(text)
                        ? text
                        : options.stream()
                                .filter(option -> Search.fold(option).equals(Search.fold(text)))
                                .findFirst()
                                .orElseThrow(
                                        () -> Refusal.invalid(field(), "must be one of " + String.join(", ", options)));
            case DATE -> date(text).toString();
            case YES_NO -> {
                if (!text.matches("(?i)yes|true|no|false")) {
                    throw Refusal.invalid(field(), "must be yes or no");
                }
                yield text.matches("(?i)yes|true") ? "yes" : "no";
            }
        };
    }

    private LocalDate date(String text) {
        try {
            return LocalDate.parse(text.length() == 10 ? text : "");
        } catch (DateTimeException noDate) {
            throw Refusal.invalid(field(), "must be a date such as 2031-03-04");
        }
    }
}
