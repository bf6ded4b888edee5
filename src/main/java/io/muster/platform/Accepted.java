package io.muster.platform;

/** The result of a change that has nothing to show. */
public record Accepted(String status) {
    public static final Accepted REQUEST = new Accepted("accepted");
}
