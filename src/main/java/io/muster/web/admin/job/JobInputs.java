package io.muster.web.admin.job;

import io.muster.staffing.job.JobField;
import io.muster.web.PageTexts;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Set;

/** The inputs of the job form, one for each field of a job. */
@Named
@RequestScoped
public class JobInputs {
    /** {@code hint} is the key of a text, or empty. */
    public record Input(String name, String type, boolean wide, String hint, List<String> options) {}

    /** The form folds these away. */
    static final Set<String> TERMS = Set.of(
            "shiftRate",
            "pieceRate",
            "pieceUnit",
            "breakMinutes",
            "paidTime",
            "roundingMinutes",
            "allowances",
            "overtime",
            "client",
            "billingRate",
            "billingShiftRate",
            "billingPieceRate",
            "creditFactor");

    /** The form has parts of their own for these. */
    private static final Set<String> APART = Set.of(
            "requires",
            "minAge",
            "visibility",
            "drawAt",
            "earlyAccess",
            "needed",
            "confirmMinutes",
            "releaseUnconfirmed",
            "selfCheckIn");

    @Inject
    PageTexts texts;

    public List<Input> all() {
        return JobField.all().stream()
                .filter(field -> !APART.contains(field.name()) && !TERMS.contains(field.name()))
                .map(this::inputFor)
                .toList();
    }

    public List<Input> terms() {
        return JobField.all().stream()
                .filter(field -> TERMS.contains(field.name()))
                .map(this::inputFor)
                .toList();
    }

    private Input inputFor(JobField field) {
        String type = switch (field.kind()) {
            case LINE, CODE, AMOUNT, QUALIFICATIONS, CHOICE -> "text";
            case PARAGRAPHS, ALLOWANCES, OVERTIME, EARLY_ACCESS -> "lines";
            case MOMENT -> "datetime-local";
            case COUNT -> "number";
            case TEAM -> "team";
            case FLAG -> "checkbox";
        };
        boolean wide = (field.kind() == JobField.Kind.LINE
                        && !Set.of("location", "role").contains(field.name()))
                || field.kind() == JobField.Kind.PARAGRAPHS;
        String hint = "hint." + field.name();
        return new Input(field.name(), type, wide, texts.orElse(hint, "").isEmpty() ? "" : hint, field.options());
    }
}
