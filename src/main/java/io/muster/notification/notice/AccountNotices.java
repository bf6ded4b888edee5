package io.muster.notification.notice;

import io.muster.people.account.AccountEvent;
import io.muster.people.account.SafeguardEdits;
import io.muster.people.account.factor.SecondFactors;
import io.muster.people.member.LoginLinks;
import io.muster.people.member.MembersChanged;
import io.muster.people.organization.Organizations;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The notices about a person's account and their organizations. */
@ApplicationScoped
class AccountNotices {
    @Inject
    Notifier notifier;

    @Inject
    Organizations organizations;

    void passwordChanged(@Observes AccountEvent.PasswordChanged event) {
        warn(
                NoticeKind.PASSWORD_CHANGED,
                event.accountId(),
                event.apiTokens() == 0 ? Map.of() : Map.of("apiTokens", String.valueOf(event.apiTokens())));
    }

    void contactLost(@Observes AccountEvent.ContactLost event) {
        warn(NoticeKind.CONTACT_LOST, event.accountId(), Map.of());
    }

    void factorsChanged(@Observes SecondFactors.Changed event) {
        warn(NoticeKind.FACTORS_CHANGED, event.accountId(), Map.of());
    }

    void factorRequired(@Observes SafeguardEdits.FactorRequired event) {
        Map<String, String> words =
                Map.of("organization", organizations.get(event.organizationId()).name());
        notifier.send(
                NoticeKind.FACTOR_REQUIRED,
                event.accountIds().stream()
                        .map(id -> Notifier.Draft.of(id, NoticeKind.FACTOR_REQUIRED, words))
                        .toList(),
                null);
    }

    void safeguardOff(@Observes SafeguardEdits.Loosened event) {
        long id = event.organizationId();
        Map<String, String> words = Map.of("organization", organizations.get(id).name());
        notifier.send(
                NoticeKind.SAFEGUARD_OFF,
                organizations.coordinatorIds(id).stream()
                        .filter(other -> other != event.actorId())
                        .map(other -> Notifier.Draft.leadingTo("/admin/access-log?organization=" + id, other, words))
                        .toList(),
                null);
    }

    void linkUsed(@Observes LoginLinks.Used event) {
        warn(NoticeKind.LINK_USED, event.accountId(), Map.of());
    }

    void invited(@Observes MembersChanged event) {
        if (event.action() == MembersChanged.Action.INVITED) {
            Map<String, String> words = Map.of(
                    "organization", organizations.get(event.organizationId()).name());
            // Removing somebody and adding them again must not be a way to pester them.
            Set<Long> told =
                    notifier.toldToday(NoticeKind.INVITED, Json.write(NoticeFacts.of(words)), event.accountIds());
            notifier.send(
                    NoticeKind.INVITED,
                    event.accountIds().stream()
                            .filter(id -> !told.contains(id))
                            .map(id -> Notifier.Draft.of(id, NoticeKind.INVITED, words))
                            .toList(),
                    null);
        }
    }

    private void warn(NoticeKind kind, long accountId, Map<String, String> words) {
        notifier.send(kind, List.of(Notifier.Draft.of(accountId, kind, words)), null);
    }
}
