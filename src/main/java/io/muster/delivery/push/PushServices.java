package io.muster.delivery.push;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork;
import inet.ipaddr.IPAddressString;
import io.muster.delivery.partner.Hosts;
import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;

/** Where a push may go. A worker names the address, so it must not lead into the server's own network. */
@ApplicationScoped
class PushServices {
    /** An administrator allows a push service of their own by entering it among the hosts, as this service. */
    static final String OWN = "push";

    /** IANA's special-purpose blocks, and multicast. */
    private static final List<IPAddress> NOT_PUBLIC = Stream.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "::/3",
                    "4000::/2",
                    "8000::/1",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16")
            .map(block -> new IPAddressString(block).getAddress())
            .toList();

    @Inject
    Hosts hosts;

    /** It asks the name server, so call it outside a transaction. */
    boolean allows(URI endpoint) throws UnknownHostException {
        if (hosts.urlsOf(OWN).stream()
                .anyMatch(base -> endpoint.normalize().toString().startsWith(base + "/"))) {
            return true;
        }
        // With https, a name that turns to another address after this check meets no certificate for it there.
        return endpoint.getScheme().equals("https")
                && (endpoint.getPort() == -1 || endpoint.getPort() == 443)
                && Stream.of(InetAddress.getAllByName(endpoint.getHost())).allMatch(PushServices::isPublic);
    }

    static boolean isPublic(InetAddress address) {
        IPAddress asked = new IPAddressNetwork.IPAddressGenerator().from(address.getAddress());
        try {
            return NOT_PUBLIC.stream().noneMatch(block -> block.contains(asked))
                    && NetworkInterface.getByInetAddress(address) == null;
        } catch (SocketException unknown) {
            throw new UncheckedIOException(unknown);
        }
    }

    static Refusal unreachable() {
        return Refusal.invalid("endpoint", "must be an https URL of a push service on the public internet");
    }
}
