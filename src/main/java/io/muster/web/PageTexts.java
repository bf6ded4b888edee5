package io.muster.web;

import io.muster.delivery.mail.Mails;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.organization.Feature;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts of the pages, in the visitor's language. In a view, {@code t.key} is {@code of("key")}. */
@Named("t")
@RequestScoped
public class PageTexts {
    private static final Messages TEXTS = new Messages(PageTexts.class);

    /** A refusal for a person: a sentence for each field that it names, or else one for the whole form. */
    public record Complaint(String code, @Nullable String above, Map<String, String> beside) {}

    @Inject
    Visit visit;

    @Inject
    Mails mails;

    @Inject
    SmsOutbox messages;

    public String of(String key) {
        return text(key, Map.of());
    }

    public String of(String key, Object a) {
        return text(key, Map.of("a", a));
    }

    public String of(String key, Object a, Object b) {
        return text(key, Map.of("a", a, "b", b));
    }

    /** What a language says about itself, such as its name. */
    public String in(Language language, String key) {
        return TEXTS.text(language, key, Map.of());
    }

    public List<Option> languages() {
        return Stream.of(Language.values())
                .map(language -> new Option(language.tag(), in(language, "languageName")))
                .toList();
    }

    /** For a key that comes from outside. */
    public String orElse(String key, String otherwise) {
        return TEXTS.has(key) ? of(key) : otherwise;
    }

    public Complaint explain(Refusal refusal) {
        var beside = new LinkedHashMap<String, String>();
        if (refusal.facts().get("questionId") instanceof Long id) {
            beside.put("answer" + id, of("refusal." + refusal.code().slug()));
            return new Complaint(
                    refusal.code().slug(), of("refusal." + refusal.code().slug()), beside);
        } else if (!refusal.errors().isEmpty()) {
            refusal.errors().forEach(error -> beside.put(error.field(), wrong(error.field())));
        } else if (refusal.facts().get("field") instanceof String field && !refusal.is(RefusalCode.INVALID_TOKEN)) {
            beside.put(field, wrong(field));
        }
        return new Complaint(refusal.code().slug(), beside.isEmpty() ? sentenceFor(refusal) : null, beside);
    }

    public String why(Objection objection) {
        return objection
                .bar()
                .map(bar -> bar.why(visit.language(), objection.facts()))
                .orElseGet(() -> of("refusal." + objection.code()));
    }

    /** What a worker can do about it. */
    public String remedy(Objection objection) {
        return objection
                .bar()
                .map(bar -> bar.remedy(visit.language(), objection.facts()))
                .orElse("");
    }

    /** What a field must hold. */
    public String wrong(String field) {
        return orElse("wrong." + field.replaceFirst("\\d+$", ""), of("wrong.value", orElse("label." + field, field)));
    }

    private String sentenceFor(Refusal refusal) {
        if (refusal.is(RefusalCode.ILLEGAL_TRANSITION)
                && refusal.facts().get("signUpStatus") instanceof SignUpStatus status) {
            return orElse("movedOn." + status, of("movedOn", of("state." + status)));
        }
        if (refusal.facts().get("checkNumber") instanceof String number) {
            return of("refusal.awaits-coordinator", number);
        } else if (refusal.facts().get("accountName") instanceof String name) {
            return of("refusal.other-name", name);
        } else if (refusal.is(RefusalCode.CREW_MEMBER_BARRED)) {
            return of(
                    "refusal.crew-member-barred", String.valueOf(refusal.facts().get("workerName")));
        } else if (refusal.facts().get("feature") instanceof String feature) {
            return of("refusal." + refusal.code().slug(), of("feature." + feature), of("inUse." + feature));
        } else if (refusal.facts().get("contact") instanceof String contact) {
            return of("refusal.too-late", contact);
        }
        return OverridableRule.of(refusal).isPresent()
                ? why(Objection.of(refusal))
                : orElse("refusal." + refusal.code().slug(), of("trouble.400.text"));
    }

    private String text(String key, Map<String, Object> values) {
        // A text that promises a mail or an SMS, or speaks of pay, has twins that are true without that.
        String twin = !mails.areSent() && !messages.areSent() && TEXTS.has(key + ".siteOnly")
                ? ".siteOnly"
                : !mails.areSent() && TEXTS.has(key + ".noMail")
                        ? ".noMail"
                        : !messages.areSent() && TEXTS.has(key + ".noSms")
                                ? ".noSms"
                                : !visit.organization().uses(Feature.PAY) && TEXTS.has(key + ".noPay") ? ".noPay" : "";
        return TEXTS.text(visit.language(), key + twin, values);
    }

    public Sheet translated(Sheet english) {
        return visit.language() == Language.ENGLISH
                ? english
                : english.translated(
                        column -> orElse("column." + column.replace(' ', '-'), column),
                        word -> orElse("cell." + word, orElse("state." + word, orElse("role." + word, word))));
    }
}
