package io.muster.web.admin;

import io.muster.exchange.Exports;
import io.muster.exchange.Sheet;
import io.muster.web.Fields;
import io.muster.web.Responses;
import io.muster.web.Visit;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** A job's roster, or an organization's pay, as a file. */
@WebServlet("/admin/download")
public class DownloadServlet extends HttpServlet {
    @Inject
    Visit visit;

    @Inject
    Exports exports;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields address = Fields.of(request);
        Sheet sheet = address.textOrNull("job") != null
                ? exports.roster(visit.caller(), address.id("job"))
                : exports.pay(
                        visit.caller(),
                        address.id("organization"),
                        address.date("from").orElse(null),
                        address.date("to").orElse(null));
        if (address.text("format").equals("xlsx")) {
            Responses.attach(response, sheet.name() + ".xlsx", Sheet.XLSX);
            sheet.writeXlsx(response.getOutputStream());
        } else {
            Responses.attach(response, sheet.name() + ".csv", Sheet.CSV);
            sheet.writeCsv(response.getOutputStream(), address.text("format").equals("semicolon"));
        }
    }
}
