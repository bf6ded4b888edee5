package io.muster.people.team;

/** A part of an organization with its own jobs and people, such as a festival's bar or an agency's site. */
public record Team(long id, String name) {}
