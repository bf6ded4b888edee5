package io.muster.delivery.partner;

import io.muster.platform.Refusal;
import io.muster.platform.text.WebAddresses;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "host")
@IdClass(PartnerHost.Key.class)
class PartnerHost {
    /** Jakarta Persistence 3.1 takes no record as a key. */
    public static final class Key implements Serializable {
        private String environment = "";
        private String service = "";

        public Key() {}

        Key(HostKey key) {
            environment = key.environment();
            service = key.service();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && environment.equals(key.environment) && service.equals(key.service);
        }

        @Override
        public int hashCode() {
            return Objects.hash(environment, service);
        }
    }

    @Id
    private String environment;

    @Id
    private String service;

    private String url;

    protected PartnerHost() {}

    PartnerHost(HostKey key, String url) {
        environment = key.environment();
        service = key.service();
        this.url = checked(key, url);
    }

    void moveTo(String url) {
        this.url = checked(new HostKey(environment, service), url);
    }

    Hosts.Host details() {
        return new Hosts.Host(environment, service, url);
    }

    private static String checked(HostKey key, String url) {
        try {
            return WebAddresses.parseBase(url).toString();
        } catch (IllegalArgumentException wrong) {
            throw key.name(Refusal.invalid("url", "for " + key.inWords() + " " + wrong.getMessage()));
        }
    }
}
