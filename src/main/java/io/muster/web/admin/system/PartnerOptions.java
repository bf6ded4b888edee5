package io.muster.web.admin.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.Hosts;
import io.muster.notification.webhook.Webhook;
import io.muster.notification.webhook.Webhooks;
import io.muster.people.organization.Organizations;
import io.muster.platform.Paging;
import io.muster.web.Option;
import io.muster.web.PageTexts;
import io.muster.web.Visit;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hosts, credentials and organizations that a form offers, and what rests on each of them. */
@Named
@RequestScoped
public class PartnerOptions {
    private @Nullable List<Option> allOrganizations;

    @Inject
    Visit visit;

    @Inject
    PageTexts texts;

    @Inject
    Hosts hostDirectory;

    @Inject
    Credentials logins;

    @Inject
    Organizations employers;

    @Inject
    Webhooks webhooks;

    public List<Option> hosts() {
        return withNone(
                "chooseOne",
                Paging.all(page -> hostDirectory.list(visit.caller(), page))
                        .map(host -> new Option(
                                valueOf(host.environment(), host.service()),
                                host.environment() + " / " + host.service())));
    }

    public List<Option> credentials() {
        return withNone("none", allCredentials().map(credential -> new Option(credential.name(), credential.name())));
    }

    public List<Option> organizations() {
        if (allOrganizations == null) {
            allOrganizations = Paging.all(employers::list)
                    .map(organization -> new Option(
                            String.valueOf(organization.id()), organization.name() + " (" + organization.id() + ")"))
                    .sorted(Comparator.comparing(Option::label))
                    .toList();
        }
        return allOrganizations;
    }

    public List<Option> organizationsOrAll() {
        return withNone("outbox.", organizations().stream());
    }

    public String nameOf(long organizationId) {
        return employers.get(organizationId).name();
    }

    /** What the removal of a host would stop. */
    public String warningFor(Hosts.Host host) {
        String value = valueOf(host.environment(), host.service());
        return warning(Stream.concat(
                webhooksThat(webhook ->
                        valueOf(webhook.environment(), webhook.service()).equals(value)),
                allCredentials()
                        .filter(credential -> valueOf(credential.environment(), credential.service())
                                .equals(value))
                        .map(credential -> texts.of("credentialNamed", credential.name()))));
    }

    public String warningForCredential(String name) {
        return warning(webhooksThat(webhook -> name.equals(webhook.credential())));
    }

    /** The host that one of {@link #hosts} stands for. */
    static HostKey hostOf(String option) {
        List<String> names = Stream.of(option.split("/", 2))
                .map(name -> URLDecoder.decode(name, UTF_8))
                .toList();
        return new HostKey(names.get(0), names.get(1));
    }

    private String warning(Stream<String> users) {
        String named = users.collect(Collectors.joining(", "));
        return named.isEmpty() ? texts.of("noUndo") : texts.of("stillUsed", named);
    }

    private Stream<String> webhooksThat(Predicate<Webhook> use) {
        return Paging.all(page -> webhooks.list(visit.caller(), page))
                .filter(use)
                .map(webhook -> texts.of("webhookNamed", webhook.id(), webhook.path()));
    }

    private Stream<Credentials.CredentialDetails> allCredentials() {
        return Paging.all(page -> logins.list(visit.caller(), page));
    }

    private List<Option> withNone(String text, Stream<Option> options) {
        return Stream.concat(Stream.of(new Option("", texts.of(text))), options).toList();
    }

    private static String valueOf(String environment, String service) {
        return URLEncoder.encode(environment, UTF_8) + "/" + URLEncoder.encode(service, UTF_8);
    }
}
