package io.muster.web.site;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** What a browser is shown for an error that no page has answered. */
@WebServlet(urlPatterns = "/trouble", asyncSupported = true)
public class ErrorPage extends SitePage {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        doGet(request, response);
    }

    @Override
    protected PageResponse show(Exchange exchange) {
        int status = exchange.request().getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
                ? code
                : 404;
        exchange.response().setStatus(status);
        return trouble(status);
    }
}
