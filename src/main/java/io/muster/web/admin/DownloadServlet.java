package io.muster.web.admin;

import io.muster.exchange.Exports;
import io.muster.exchange.Sheet;
import io.muster.web.Fields;
import io.muster.web.Responses;
import io.muster.web.Visit;
import io.muster.web.Words;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** A job's roster, or an organization's members or pay, as a file. */
@WebServlet(urlPatterns = "/admin/download", asyncSupported = true)
public class DownloadServlet extends HttpServlet {
    @Inject
    Visit visit;

    @Inject
    Exports exports;

    @Inject
    Words words;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields address = Fields.of(request);
        Sheet english = address.textOrNull("job") != null
                ? exports.roster(visit.caller(), address.id("job"))
                : address.textOrNull("members") != null
                        ? exports.members(visit.caller(), address.id("members"))
                        : exports.pay(
                                visit.caller(),
                                address.id("organization"),
                                address.date("from").orElse(null),
                                address.date("to").orElse(null));
        Sheet sheet = english.withHeader(column -> words.orElse("column." + column.replace(' ', '-'), column));
        if (address.text("format").equals("xlsx")) {
            Responses.attach(response, sheet.fileName("xlsx"), Sheet.XLSX);
            sheet.writeXlsx(response.getOutputStream());
        } else {
            Responses.attach(response, sheet.fileName("csv"), Sheet.CSV);
            sheet.writeCsv(response.getOutputStream(), address.text("format").equals("semicolon"));
        }
    }
}
