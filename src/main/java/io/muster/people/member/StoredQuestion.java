package io.muster.people.member;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;

@Entity
@Table(name = "question")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class StoredQuestion {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    private String label;

    @Enumerated(EnumType.STRING)
    private QuestionDraft.QuestionType kind;

    private boolean required;

    @Column(name = "on_rosters")
    private boolean onRosters;

    @Column(name = "is_unique")
    private boolean uniqueAnswers;

    private boolean locked;

    /** One to a line. */
    private String options;

    protected StoredQuestion() {}

    StoredQuestion(long organizationId, QuestionDraft draft) {
        this.organizationId = organizationId;
        kind = draft.type();
        describe(draft);
    }

    /** An answer that is no longer among the options stays as it was given. */
    final void describe(QuestionDraft draft) {
        if (draft.type() != kind) {
            throw Refusal.invalid("type", "cannot be changed, because answers rest on it");
        }
        label = draft.label();
        required = Boolean.TRUE.equals(draft.required());
        onRosters = Boolean.TRUE.equals(draft.onRosters());
        uniqueAnswers = Boolean.TRUE.equals(draft.unique());
        locked = Boolean.TRUE.equals(draft.locked());
        options = String.join("\n", requireNonNullElse(draft.options(), List.<String>of()));
    }

    boolean belongsTo(long organization) {
        return organizationId == organization;
    }

    QuestionDraft draft() {
        return new QuestionDraft(label, kind, required, options.lines().toList(), onRosters, uniqueAnswers, locked);
    }

    Question details() {
        return new Question(id, label, kind, required, options.lines().toList(), onRosters, uniqueAnswers, locked);
    }
}
