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

/**
 * What an organization asks each of its members once. Only a {@code choice} and {@code choices} have options.
 *
 * @param unique no two members may give the same answer; left out, that holds for a {@code cn-id}
 * @param locked once it is answered, only a coordinator can change the answer
 */
public record QuestionDraft(
        @NotBlank @Size(max = 200) @SingleLine String label,
        @NotNull QuestionType type,
        @Nullable Boolean required,
        @Size(max = 50) @Nullable List<String> options,
        @Nullable Boolean onRosters,
        @Nullable Boolean unique,
        @Nullable Boolean locked) {
    /** What kind of answer it takes. */
    public enum QuestionType {
        @JsonProperty("text")
        TEXT,
        @JsonProperty("choice")
        CHOICE,
        /** Any number of its options. */
        @JsonProperty("choices")
        CHOICES,
        /** A Chinese resident's identity number. The member's birth date follows from it. */
        @JsonProperty("cn-id")
        CN_ID,
        @JsonProperty("date")
        DATE,
        @JsonProperty("yes-no")
        YES_NO
    }

    public QuestionDraft {
        label = Texts.tidy(label);
        unique = requireNonNullElse(unique, type == QuestionType.CN_ID);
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
        if (given.isEmpty() == (type == QuestionType.CHOICE || type == QuestionType.CHOICES)
                || given.stream().anyMatch(option -> option.length() > 200 || !option.matches(Texts.LINE))) {
            throw Refusal.invalid(
                    "options", "must be given for a choice and only for that, each one line of up to 200 characters");
        } else if (type == QuestionType.CHOICES && given.stream().anyMatch(option -> option.matches(".*[;；].*"))) {
            throw Refusal.invalid("options", "must have no semicolon, which stands between the choices of an answer");
        } else if (Boolean.TRUE.equals(unique) && type != QuestionType.TEXT && type != QuestionType.CN_ID) {
            throw Refusal.invalid("unique", "can be true only for a text or an ID number");
        }
    }
}
