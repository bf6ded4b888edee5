package io.muster.web.admin.people;

import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.member.Questions;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What the organization asks its members. */
@Named
@ViewScoped
@AdminView("/admin/questions")
public class QuestionsPage extends OrganizationPage {
    static final class QuestionForm extends Form {
        public String label = "";

        @NotNull
        public QuestionDraft.QuestionType type = QuestionDraft.QuestionType.TEXT;

        public boolean required;
        public boolean onRosters;
        public boolean unique;
        public boolean locked;
        public String options = "";
    }

    QuestionForm form = new QuestionForm();
    private List<Question> list = List.of();
    private @Nullable Question edited;

    @Inject
    Questions questions;

    @Override
    protected void refresh() {
        list = questions.list(caller(), organizationId);
    }

    public void edit(Question question) {
        edited = question;
        form.label = question.label();
        form.type = question.type();
        form.required = question.required();
        form.onRosters = question.onRosters();
        form.unique = question.unique();
        form.locked = question.locked();
        form.options = String.join("\n", question.options());
    }

    public void save() {
        ObjectNode draft = Json.parse(new byte[0])
                .put("label", form.label)
                .put("type", Texts.slug(form.type))
                .put("required", form.required)
                .put("onRosters", form.onRosters)
                .put("unique", form.unique || (edited == null && form.type == QuestionDraft.QuestionType.CN_ID))
                .put("locked", form.locked);
        form.options.lines().forEach(draft.putArray("options")::add);
        if (edited == null) {
            questions.create(caller(), organizationId, Json.bind(draft, QuestionDraft.class));
        } else {
            questions.edit(caller(), organizationId, edited.id(), draft);
        }
        reset();
        done(texts.of("done.saved"));
    }

    public void reset() {
        edited = null;
        form = new QuestionForm();
    }

    public void delete(long id) {
        questions.delete(caller(), organizationId, id);
        if (edited != null && edited.id() == id) {
            reset();
        }
        done(texts.of("done.removed"));
    }

    public String typeOf(Question question) {
        return question.options().isEmpty()
                ? texts.of("type." + Texts.slug(question.type()))
                : String.join(", ", question.options());
    }

    public List<Question> list() {
        return list;
    }

    public @Nullable Question edited() {
        return edited;
    }
}
