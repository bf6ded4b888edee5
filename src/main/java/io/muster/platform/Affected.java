package io.muster.platform;

/** How many things a change to many of them has reached. */
public record Affected(int count) {}
