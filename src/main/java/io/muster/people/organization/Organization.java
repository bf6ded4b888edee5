package io.muster.people.organization;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import io.muster.platform.json.Json;
import io.muster.platform.text.Encodings;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "organization")
class Organization {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;
    private @Nullable String slug;

    @Column(name = "time_zone")
    private @Nullable String timeZone;

    @Column(name = "reply_to")
    private @Nullable String replyTo;

    @Column(name = "min_rest_minutes")
    private @Nullable Integer minRestMinutes;

    @Column(name = "max_minutes_per_day")
    private @Nullable Integer maxMinutesPerDay;

    @Column(name = "max_minutes_per_week")
    private @Nullable Integer maxMinutesPerWeek;

    @Column(name = "cancel_until_minutes")
    private @Nullable Integer cancelUntilMinutes;

    @Column(name = "no_show_limit")
    private @Nullable Integer noShowLimit;

    @Column(name = "no_show_days")
    private @Nullable Integer noShowDays;

    @Column(name = "cancel_contact")
    private @Nullable String contact;

    @Column(name = "target_minutes")
    private @Nullable Integer targetMinutes;

    /** As JSON. */
    private @Nullable String minors;

    private String encoding;

    @Enumerated(EnumType.STRING)
    private OrganizationKind kind;

    /** The names, with commas between them. */
    private String features;

    private @Nullable String currency;

    @Column(name = "auto_admit")
    private boolean autoAdmit;

    private @Nullable String intro;
    private @Nullable String colour;
    private @Nullable String imprint;

    @Column(name = "privacy_notice")
    private @Nullable String privacyNotice;

    @Column(name = "show_names")
    private boolean showNames;

    @Column(name = "open_joining")
    private boolean openJoining;

    @Column(name = "logo_digest")
    private @Nullable String logoDigest;

    @Column(name = "needs_second_factor")
    private boolean needsSecondFactor;

    @Column(name = "needs_second_person")
    private boolean needsSecondPerson;

    protected Organization() {}

    Organization(OrganizationDraft draft, Language language) {
        encoding = Encodings.usualIn(language);
        describe(draft);
        if (draft.kind() != null) {
            currency = draft.currency() == null ? draft.localCurrency() : draft.currency();
            autoAdmit = requireNonNullElse(draft.autoAdmit(), kind != OrganizationKind.AGENCY);
            openJoining = requireNonNullElse(draft.openJoining(), kind == OrganizationKind.CLUB);
        }
    }

    final void describe(OrganizationDraft draft) {
        name = draft.name();
        timeZone = draft.timeZone();
        replyTo = draft.replyTo();
        encoding = draft.encoding() == null ? encoding : Encodings.named(draft.encoding());
        kind = requireNonNullElse(draft.kind(), OrganizationKind.AGENCY);
        features = Joiner.on(',')
                .join(new TreeSet<>(requireNonNullElse(
                        draft.features(), draft.kind() == null ? List.of(Feature.values()) : kind.features())));
        currency = draft.currency();
        autoAdmit = Boolean.TRUE.equals(draft.autoAdmit());
        intro = draft.intro();
        colour = draft.colour();
        imprint = draft.imprint();
        privacyNotice = draft.privacyNotice();
        showNames = Boolean.TRUE.equals(draft.showNames());
        openJoining = Boolean.TRUE.equals(draft.openJoining());
    }

    List<Feature> features() {
        return Splitter.on(',')
                .omitEmptyStrings()
                .splitToStream(features)
                .map(Feature::valueOf)
                .toList();
    }

    Safeguards safeguards() {
        return new Safeguards(needsSecondFactor, needsSecondPerson);
    }

    void guardBy(Safeguards safeguards) {
        needsSecondFactor = safeguards.secondFactor();
        needsSecondPerson = safeguards.secondPerson();
    }

    void showLogo(@Nullable String digest) {
        logoDigest = digest;
    }

    void publishAt(String free) {
        slug = free;
    }

    void adopt(OrganizationRules rules) {
        minRestMinutes = rules.minRestMinutes();
        maxMinutesPerDay = rules.maxMinutesPerDay();
        maxMinutesPerWeek = rules.maxMinutesPerWeek();
        cancelUntilMinutes = rules.cancelUntilMinutes();
        noShowLimit = rules.noShowLimit();
        noShowDays = rules.noShowDays();
        contact = rules.cancelContact();
        targetMinutes = rules.targetMinutes();
        minors = rules.minors() == null ? null : Json.write(rules.minors());
    }

    OrganizationRules rules() {
        return new OrganizationRules(
                minRestMinutes,
                maxMinutesPerDay,
                maxMinutesPerWeek,
                cancelUntilMinutes,
                noShowLimit,
                noShowDays,
                contact,
                targetMinutes,
                OrganizationRules.Minors.read(minors));
    }

    void forget(String email) {
        if (replyTo != null && Texts.emailKey(replyTo).equals(Texts.emailKey(email))) {
            replyTo = null;
        }
    }

    OrganizationDraft draft() {
        return new OrganizationDraft(
                name,
                timeZone,
                replyTo,
                slug,
                encoding,
                kind,
                features(),
                currency,
                autoAdmit,
                intro,
                colour,
                imprint,
                privacyNotice,
                showNames,
                openJoining);
    }

    Organizations.OrganizationDetails details() {
        return new Organizations.OrganizationDetails(
                id,
                name,
                timeZone,
                replyTo,
                requireNonNullElse(slug, ""),
                encoding,
                kind,
                features(),
                currency,
                autoAdmit,
                intro,
                colour,
                imprint,
                privacyNotice,
                showNames,
                openJoining,
                logoDigest == null ? null : Logos.PATH + id + "?v=" + logoDigest);
    }
}
