package io.muster.notification.notice;

import io.muster.people.organization.Feature;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.Organizations;
import io.muster.people.retention.RetentionEvent;
import io.muster.staffing.signup.SignUpCodes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;

/** Tells people that they will be forgotten, and the coordinators how many will be. */
@ApplicationScoped
class RetentionNotices {
    @Inject
    Notifier notifier;

    @Inject
    Organizations organizations;

    @Inject
    SignUpCodes codes;

    void announced(@Observes RetentionEvent.Announced event) {
        Organizations.OrganizationDetails organization = organizations.get(event.organizationId());
        boolean forGood = event.reason() == RetentionEvent.Reason.CLOSING;
        Map<String, String> words = Map.of(
                "organization",
                organization.name(),
                "day",
                dayOf(organization, event.dueAt()),
                "pay",
                organization.features().contains(Feature.PAY) ? "yes" : "",
                "over",
                event.reason() == RetentionEvent.Reason.EVENT_OVER ? "yes" : "");
        notifier.send(
                forGood ? NoticeKind.CLOSING : NoticeKind.FAREWELL,
                event.farewellIds().entrySet().stream()
                        .map(told -> forGood
                                ? Notifier.Draft.of(told.getKey(), NoticeKind.CLOSING, words)
                                : Notifier.Draft.leadingTo(
                                        "/stay?token=" + codes.of(SignUpCodes.Use.STAY, told.getValue()),
                                        told.getKey(),
                                        words))
                        .toList(),
                notifier.senderOf(organization));
        tellCoordinators(organization, event.dueAt(), forGood ? "forGood" : "count", String.valueOf(event.count()));
    }

    void withdrawn(@Observes RetentionEvent.Withdrawn event) {
        Organizations.OrganizationDetails organization = organizations.get(event.organizationId());
        notifier.send(
                NoticeKind.NOT_FORGOTTEN,
                event.accountIds().stream()
                        .map(id -> Notifier.Draft.of(
                                id, NoticeKind.NOT_FORGOTTEN, Map.of("organization", organization.name())))
                        .toList(),
                notifier.senderOf(organization));
    }

    void shortened(@Observes RetentionEvent.PayShortened event) {
        tellCoordinators(
                organizations.get(event.organizationId()), event.from(), "months", String.valueOf(event.months()));
    }

    private void tellCoordinators(
            Organizations.OrganizationDetails organization, Instant dueAt, String word, String value) {
        Map<String, String> words =
                Map.of("organization", organization.name(), "day", dayOf(organization, dueAt), word, value);
        notifier.send(
                NoticeKind.FORGETTING,
                organizations.coordinatorIds(organization.id()).stream()
                        .map(id -> Notifier.Draft.leadingTo(
                                "/admin/retention?organization=" + organization.id(), id, words))
                        .toList(),
                null);
    }

    private static String dayOf(Organizations.OrganizationDetails organization, Instant time) {
        return LocalDate.ofInstant(time, Masthead.of(organization).zone()).toString();
    }
}
