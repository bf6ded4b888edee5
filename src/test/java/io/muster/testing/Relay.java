package io.muster.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A TCP relay on loopback, which a test can cut. */
public final class Relay {
    /** May talk to the client first. Returns the socket to relay. */
    interface Front {
        Socket meet(Socket client, Socket server) throws Exception;
    }

    private final int port = Machine.freePort();
    private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
    private final AtomicInteger accepted = new AtomicInteger();
    private volatile boolean silent;
    private volatile boolean refusing;

    @SuppressWarnings("FutureReturnValueIgnored") // a connection's failure is its client's to see
    Relay(int target, Front front) {
        ServerSocket listener = Machine.stopAtExit(
                Machine.unchecked(() -> new ServerSocket(port, 100, InetAddress.getLoopbackAddress())));
        Together.inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                if (refusing) {
                    client.close();
                    continue;
                }
                clients.add(client);
                accepted.incrementAndGet();
                if (!silent) {
                    Together.inBackground(() -> relay(client, target, front));
                }
            }
        });
    }

    public static Relay to(int target) {
        return new Relay(target, (client, server) -> client);
    }

    public int port() {
        return port;
    }

    /** Since it started. */
    public int accepted() {
        return accepted.get();
    }

    public int connections() {
        return clients.size();
    }

    /** Drops every connection. New ones are accepted and then ignored, until the result is closed. */
    public AutoCloseable silence() throws IOException {
        silent = true;
        dropAll();
        return () -> {
            silent = false;
            dropAll();
        };
    }

    /** Drops every connection, and closes each new one at once until the result is closed. */
    public AutoCloseable refuse() throws IOException {
        refusing = true;
        dropAll();
        return () -> refusing = false;
    }

    private void dropAll() throws IOException {
        for (Socket client : List.copyOf(clients)) {
            clients.remove(client);
            client.close();
        }
    }

    private long relay(Socket client, int target, Front front) throws Exception {
        try (client;
                var server = new Socket(InetAddress.getLoopbackAddress(), target)) {
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            Socket met = front.meet(client, server);
            var unused = Together.inBackground(() -> {
                try (met) {
                    return server.getInputStream().transferTo(met.getOutputStream());
                }
            });
            return met.getInputStream().transferTo(server.getOutputStream());
        } finally {
            clients.remove(client);
        }
    }
}
