package io.muster.account;

/** What a mailed link is for, and the page that it opens. */
public enum Purpose {
    RESET("/reset-password"),
    REGISTRATION("/register"),
    INVITATION("/invitation");

    private final String page;

    Purpose(String page) {
        this.page = page;
    }

    String pathWith(String token) {
        return page + "?token=" + token;
    }
}
