package io.muster.web;

import io.muster.platform.sheet.Sheet;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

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

    /** {@code format} is xlsx, semicolon, or anything else for CSV with commas. */
    public static void send(HttpServletResponse response, Sheet sheet, String format) throws IOException {

        if (format.equals("xlsx")) {
            attach(response, sheet.fileName("xlsx"), Sheet.XLSX);
            sheet.writeXlsx(response.getOutputStream());
        } else {
            attach(response, sheet.fileName("csv"), Sheet.CSV);
            sheet.writeCsv(response.getOutputStream(), format.equals("semicolon"));
        }
    }
}
