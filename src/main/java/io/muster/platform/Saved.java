package io.muster.platform;

/** The result of a write that may have created its subject or replaced it. */
public record Saved<T>(T value, boolean created) {}
