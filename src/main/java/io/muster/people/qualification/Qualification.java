package io.muster.people.qualification;

/** Something that a job can require, such as a forklift licence. */
public record Qualification(long id, String name) {}
