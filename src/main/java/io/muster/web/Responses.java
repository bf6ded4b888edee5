package io.muster.web;

import jakarta.servlet.http.HttpServletResponse;

/** What every page's answer has in common. */
public final class Responses {
    private Responses() {}

    /** A page may show a person's data, and its address may hold a token. */
    public static void keepPrivate(HttpServletResponse response) {
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("Referrer-Policy", "no-referrer");
        response.setHeader("X-Content-Type-Options", "nosniff");
    }

    public static void attach(HttpServletResponse response, String name, String type) {
        keepPrivate(response);
        response.setContentType(type);
        response.setHeader("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }
}
