package io.muster.people.proof;

/** What a mailed link is for, and the page that it opens. */
public enum Purpose {
    RESET("/reset-password"),
    REGISTRATION("/register"),
    INVITATION("/invitation"),
    /** For an address that an account has only claimed. */
    PROOF("/confirm-address");

    private final String page;

    Purpose(String page) {
        this.page = page;
    }

    public String pathWith(String token) {
        return page + "?token=" + token;
    }
}
