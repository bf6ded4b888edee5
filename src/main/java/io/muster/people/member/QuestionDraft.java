package io.muster.people.member;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.Refusal;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an organization asks each of its members once. Only a {@code choice} has options. */
public record QuestionDraft(
        @NotBlank @Size(max = 200) @SingleLine String label,
        @NotNull QuestionType type,
        @Nullable Boolean required,
        @Size(max = 50) @Nullable List<String> options,
        @Nullable Boolean onRosters) {
    /** What kind of answer it takes. */
    public enum QuestionType {
        @JsonProperty("text")
        TEXT,
        @JsonProperty("choice")
        CHOICE,
        @JsonProperty("date")
        DATE,
        @JsonProperty("yes-no")
        YES_NO
    }

    public QuestionDraft {
        label = Texts.tidy(label);
        options = options == null
                ? null
                : options.stream()
                        .map(Texts::tidy)
                        .filter(option -> !option.isEmpty())
                        .distinct()
                        .toList();
    }

    void check(Inputs inputs) {
        inputs.check(this);
        List<String> given = requireNonNullElse(options, List.of());
        if (given.isEmpty() == (type == QuestionType.CHOICE)
                || given.stream().anyMatch(option -> option.length() > 200 || !option.matches(Texts.LINE))) {
            throw Refusal.invalid(
                    "options", "must be given for a choice and only for that, each one line of up to 200 characters");
        }
    }
}
