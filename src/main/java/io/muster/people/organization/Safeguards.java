package io.muster.people.organization;

/**
 * What an organization asks of its staff.
 *
 * @param secondFactor a role counts only for an account that has one
 * @param secondPerson whoever made a pay run cannot mark it as paid
 */
public record Safeguards(boolean secondFactor, boolean secondPerson) {}
