package io.muster.api.openapi;

import static java.util.Objects.requireNonNullElse;

import io.muster.api.ops.ServletResponses;
import io.muster.platform.text.Resources;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Serves the OpenAPI document that the build wrote: YAML, or JSON when asked, as MicroProfile OpenAPI does. */
@WebServlet(urlPatterns = "/openapi", asyncSupported = true)
public class OpenApiServlet extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String format = request.getParameter("format");
        boolean json = format == null
                ? requireNonNullElse(request.getHeader("Accept"), "").contains("application/json")
                : format.equalsIgnoreCase("json");
        String kind = json ? "json" : "yaml";
        ServletResponses.send(
                response, 200, "application/" + kind, Resources.text(OpenApiServlet.class, "openapi." + kind));
    }
}
