package io.muster.people.organization;

import io.muster.platform.Refusal;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Slugs;
import io.muster.platform.text.Texts;
import io.muster.platform.text.Zones;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What its coordinators say about an organization.
 *
 * @param timeZone where its jobs usually are; without one, that of its first job
 * @param replyTo where workers' replies to its mails go; without one, to its first coordinator
 * @param slug its page is {@code /o/SLUG}; without one, it is made from the name
 * @param encoding that of its files, where their bytes allow several; without one, the usual one of its creator's language
 */
public record OrganizationDraft(
        @NotBlank @Size(max = 200) @SingleLine String name,
        @Nullable String timeZone,

        @Pattern(regexp = Texts.EMAIL, message = Texts.EMAIL_MESSAGE) @Nullable
        String replyTo,

        @Pattern(regexp = Slugs.FORM, message = "must be up to 80 small letters from a to z, digits and hyphens")
        @Nullable
        String slug,

        @Nullable String encoding) {
    public OrganizationDraft {
        name = Texts.tidy(name);
        timeZone = Texts.tidyOrNull(timeZone);
        replyTo = Texts.tidyOrNull(replyTo);
        encoding = Texts.tidyOrNull(encoding);
        slug = Texts.tidyOrNull(Texts.tidy(slug).toLowerCase(Locale.ROOT));
    }

    void check(Inputs inputs) {
        inputs.check(this);
        if (timeZone != null && !Zones.isKnown(timeZone)) {
            throw Refusal.invalid("timeZone", Zones.MESSAGE);
        }
    }
}
