package io.muster.people.organization;

import io.muster.platform.Refusal;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Slugs;
import io.muster.platform.text.Texts;
import io.muster.platform.text.Zones;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What its coordinators say about an organization.
 *
 * @param timeZone where its jobs usually are; without one, that of its first job
 * @param replyTo where workers' replies to its mails go; without one, to its first coordinator
 * @param slug its page is {@code /o/SLUG}; without one, it is made from the name
 * @param encoding that of its files, where their bytes allow several; without one, the usual one of its creator's language
 * @param kind presets what is left out of a new one; without it, it is an agency with every feature
 * @param currency the one that the pages' forms start with
 * @param autoAdmit what the pages' form for a new job starts with
 * @param intro a welcome, above its shifts
 * @param showNames accepted members see who else has a place on a job
 * @param openJoining anybody can make an account from a job's page, and is then an applicant
 */
public record OrganizationDraft(
        @NotBlank @Size(max = 200) @SingleLine String name,
        @Nullable String timeZone,

        @Pattern(regexp = Texts.EMAIL, message = Texts.EMAIL_MESSAGE) @Nullable
        String replyTo,

        @Pattern(regexp = Slugs.FORM, message = "must be up to 80 small letters from a to z, digits and hyphens")
        @Nullable
        String slug,

        @Nullable String encoding,
        @Nullable OrganizationKind kind,
        @Nullable List<Feature> features,
        @Nullable String currency,
        @Nullable Boolean autoAdmit,
        @Size(max = 2000) @Paragraphs @Nullable String intro,

        @Pattern(regexp = Colour.FORM, message = "must be a colour such as #1f6248") @Nullable
        String colour,

        @Size(max = 5000) @Paragraphs @Nullable String imprint,
        @Size(max = 20_000) @Paragraphs @Nullable String privacyNotice,
        @Nullable Boolean showNames,
        @Nullable Boolean openJoining) {
    public OrganizationDraft {
        name = Texts.tidy(name);
        timeZone = Texts.tidyOrNull(timeZone);
        replyTo = Texts.tidyOrNull(replyTo);
        encoding = Texts.tidyOrNull(encoding);
        slug = Texts.tidyOrNull(Texts.tidy(slug).toLowerCase(Locale.ROOT));
        currency = Texts.tidyOrNull(Texts.tidy(currency).toUpperCase(Locale.ROOT));
        intro = Texts.tidyOrNull(intro);
        colour = Texts.tidyOrNull(Texts.tidy(colour).toLowerCase(Locale.ROOT));
        imprint = Texts.tidyOrNull(imprint);
        privacyNotice = Texts.tidyOrNull(privacyNotice);
    }

    public static OrganizationDraft of(String name, @Nullable String timeZone, @Nullable OrganizationKind kind) {
        return new OrganizationDraft(
                name, timeZone, null, null, null, kind, null, null, null, null, null, null, null, null, null);
    }

    void check(Inputs inputs) {
        inputs.check(this);
        if (timeZone != null && !Zones.isKnown(timeZone)) {
            throw Refusal.invalid("timeZone", Zones.MESSAGE);
        } else if (features != null && features.stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid("features", "must be a list of features");
        } else if (currency != null) {
            Money.requireCurrency(currency);
        }
    }

    /** That of its zone's country. */
    @Nullable
    String localCurrency() {
        return timeZone == null ? null : Money.currencyIn(timeZone).orElse(null);
    }
}
