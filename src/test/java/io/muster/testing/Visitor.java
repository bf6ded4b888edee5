package io.muster.testing;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A browser without JavaScript: it keeps cookies, and sends a form with the token of the last page that it opened. */
public final class Visitor {
    private final Map<String, String> cookies = new TreeMap<>();
    private Client client;
    private String csrf = "";

    public Visitor(Client client) {
        this.client = client.with("Accept", "text/html");
    }

    public static Visitor loggedIn(Node node, String email, String password) {
        var visitor = new Visitor(node.anonymous());
        visitor.open("/login");
        visitor.submit("/login", "email", email, "password", password).expect(303);
        visitor.open("/account").expect(200);
        return visitor;
    }

    public Visitor on(Node node) {
        client = client.on(node);
        return this;
    }

    public Reply open(String path) {
        return keep(client().get("/" + path));
    }

    public Reply submit(String path, String... fields) {
        return keep(client().submit(
                        path,
                        Stream.concat(Stream.of(fields), Stream.of("csrf", csrf))
                                .toArray(String[]::new)));
    }

    /** With the cookies and without the token, as another site could make the browser ask. */
    public Client client() {
        return cookies.isEmpty()
                ? client
                : client.with(
                        "Cookie",
                        cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
    }

    private Reply keep(Reply reply) {
        reply.response()
                .headers()
                .allValues("Set-Cookie")
                .forEach(cookie -> cookies.put(cookie.split("=", 2)[0], cookie.split("[=;]", -1)[1]));
        Pattern.compile("name=\"csrf\" value=\"(\\w+)\"")
                .matcher(reply.body())
                .results()
                .findFirst()
                .ifPresent(found -> csrf = found.group(1));
        return reply;
    }
}
