package io.muster.api.http;

import io.muster.files.exports.OrganizationExport;
import io.muster.money.payout.SepaFile;
import io.muster.platform.Refusal;
import io.muster.platform.sheet.Sheet;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import org.jspecify.annotations.Nullable;

/** Answers with a table as a file. */
public final class Downloads {
    private Downloads() {}

    public static Response csv(Sheet sheet, @Nullable String separator) {
        if (separator != null && !separator.matches("comma|semicolon")) {
            throw Refusal.invalid("separator", "must be comma or semicolon");
        }
        return file(sheet.fileName("csv"), Sheet.CSV, bytes -> sheet.writeCsv(bytes, "semicolon".equals(separator)));
    }

    public static Response xlsx(Sheet sheet) {
        return file(sheet.fileName("xlsx"), Sheet.XLSX, sheet::writeXlsx);
    }

    private static Response file(String name, String type, StreamingOutput content) {
        return Response.ok(content, type)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"")
                .build();
    }

    public static Response sepa(SepaFile sepa) {
        return file(sepa.fileName(), SepaFile.TYPE, sepa::write);
    }

    public static Response zip(OrganizationExport.Archive archive) {
        return file(archive.fileName(), OrganizationExport.TYPE, archive::write);
    }
}
