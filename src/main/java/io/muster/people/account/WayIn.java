package io.muster.people.account;

/** How a login came about. */
public enum WayIn {
    PASSWORD,
    /** One that the device unlocked by a fingerprint, a face or a PIN, so it is both factors. */
    PASSKEY,
    SSO,
    LINK,
    CODE,
    JOINING
}
