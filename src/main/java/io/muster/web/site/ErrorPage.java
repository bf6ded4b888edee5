package io.muster.web.site;

import io.muster.web.Visit;
import jakarta.inject.Inject;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** What a browser is shown for an error that no page has answered. It needs no database, whose failure may be the error. */
@WebServlet(urlPatterns = "/trouble", asyncSupported = true)
public class ErrorPage extends HttpServlet {
    @Inject
    Visit visit;

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        int status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code ? code : 404;
        visit.doWithoutDatabase();
        response.setStatus(status);
        SitePage.protect(response);
        SitePage.send(request, response, SitePage.trouble(status));
    }
}
