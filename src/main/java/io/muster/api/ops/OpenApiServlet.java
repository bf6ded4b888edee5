package io.muster.api.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;

/** Serves the OpenAPI document that the build wrote: YAML, or JSON when asked, as MicroProfile OpenAPI does. */
@WebServlet("/openapi")
public class OpenApiServlet extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String format = request.getParameter("format");
        boolean json = format == null
                ? requireNonNullElse(request.getHeader("Accept"), "").contains("application/json")
                : format.equalsIgnoreCase("json");
        String kind = json ? "json" : "yaml";
        try (InputStream document = requireNonNull(OpenApiServlet.class.getResourceAsStream("openapi." + kind))) {
            Replies.send(response, 200, "application/" + kind, new String(document.readAllBytes(), UTF_8));
        }
    }
}
