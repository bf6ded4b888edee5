package io.muster.platform.config;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The proxies whose {@code X-Forwarded-For} is believed. Anyone else could write what they like in it. */
public final class TrustedProxies {
    private final List<IPAddress> networks;

    private TrustedProxies(List<IPAddress> networks) {
        this.networks = networks;
    }

    static TrustedProxies parse(String list) {
        return new TrustedProxies(Arrays.stream(list.split(",", -1))
                .filter(entry -> !entry.isBlank())
                .map(entry -> address(entry)
                        .map(IPAddress::toPrefixBlock)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "must list IP addresses or networks such as 10.0.0.0/8, not '" + entry + "'")))
                .toList());
    }

    /**
     * Names the client for rate limits: the nearest hop that is not a trusted proxy. An IPv6 client is named by its
     * /64, because one line can use every address in it.
     */
    public String client(String peer, List<String> forwardedFor) {
        List<String> hops = List.of(String.join(",", forwardedFor).split(",", -1));
        Optional<IPAddress> client = address(peer);
        for (int hop = hops.size() - 1; hop >= 0 && client.filter(this::trusted).isPresent(); hop--) {
            // Some proxies add the client's port.
            Optional<IPAddress> forwarded = address(
                            hops.get(hop).strip().replaceFirst("^(?:\\[(.*)]|([\\d.]+))(?::\\d+)?$", "$1$2"))
                    .filter(address -> !address.isMultiple());
            if (forwarded.isEmpty()) {
                break;
            }
            client = forwarded;
        }
        return client.map(address -> (address.isIPv6() ? address.toPrefixBlock(64) : address).toCanonicalString())
                .orElse(peer);
    }

    private boolean trusted(IPAddress address) {
        return networks.stream().anyMatch(network -> network.contains(address));
    }

    private static Optional<IPAddress> address(String text) {
        return Optional.of(text.strip())
                .filter(literal -> !literal.isEmpty())
                .map(literal -> new IPAddressString(literal).getAddress())
                .map(address -> address.isIPv6() && address.isIPv4Convertible() ? address.toIPv4() : address);
    }

    public boolean isEmpty() {
        return networks.isEmpty();
    }
}
