package io.muster.api.http;

/** A body that is JSON already. */
record JsonText(String text) {}
