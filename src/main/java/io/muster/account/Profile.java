package io.muster.account;

/** An account as its owner and administrators see it. */
public record Profile(long id, String email, String name, boolean administrator) {}
