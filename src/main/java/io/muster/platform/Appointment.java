package io.muster.platform;

/** A post that an invitation offers. It lapses if whoever offered it could no longer give it. */
public record Appointment(Post post, long byAccountId) {}
