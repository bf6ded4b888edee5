package io.muster.people.organization;

import io.muster.delivery.mail.Letterhead;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What pages and mails need to know of an organization: its name, its look, and what it uses.
 *
 * @param page the path of its own page
 * @param timeZone null until it has one or a job
 */
public record Masthead(
        long id,
        String name,
        String page,
        @Nullable String timeZone,
        List<Feature> features,
        @Nullable String currency,
        @Nullable String intro,
        @Nullable String colour,
        @Nullable String logoPath,
        boolean hasImprint,
        boolean hasPrivacyNotice,
        boolean showNames,
        boolean openJoining) {
    /** Of a page that is no organization's. */
    public static final Masthead NONE = new Masthead(
            0, "Muster", "/", null, List.of(Feature.values()), null, null, null, null, false, false, false, false);

    /** For a notice. Pages get theirs from {@link OrganizationNames}. */
    public static Masthead of(Organizations.OrganizationDetails of) {
        return of(of, of.timeZone(), false);
    }

    static Masthead of(Organizations.OrganizationDetails of, @Nullable String timeZone, boolean takesStrangers) {
        return new Masthead(
                of.id(),
                of.name(),
                of.slug().isEmpty() ? "/?organization=" + of.id() : "/o/" + of.slug(),
                timeZone,
                of.features(),
                of.currency(),
                of.intro(),
                of.colour(),
                of.logoPath(),
                of.imprint() != null,
                of.privacyNotice() != null,
                of.showNames(),
                takesStrangers && of.openJoining());
    }

    public boolean uses(Feature feature) {
        return features.contains(feature);
    }

    public ZoneId zone() {
        return timeZone == null ? ZoneOffset.UTC : ZoneId.of(timeZone);
    }

    /** Its colour, dark enough for text on a light page and for white text on it. */
    public String accent() {
        return (colour == null ? Colour.MUSTER : Colour.of(colour))
                .onLight()
                .accent()
                .toString();
    }

    public String imprintPage() {
        return "/imprint?organization=" + id;
    }

    public String privacyPage() {
        return "/privacy?organization=" + id;
    }

    public Letterhead letterhead() {
        return new Letterhead(
                name, accent(), logoPath, hasImprint ? imprintPage() : null, hasPrivacyNotice ? privacyPage() : null);
    }
}
