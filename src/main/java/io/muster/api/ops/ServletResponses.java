package io.muster.api.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Writes a servlet's answer. */
public final class ServletResponses {
    private ServletResponses() {}

    public static void send(HttpServletResponse response, int status, String type, String body) throws IOException {
        response.setStatus(status);
        response.setContentType(type);
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("X-Content-Type-Options", "nosniff");
        byte[] bytes = body.getBytes(UTF_8);
        response.setContentLength(bytes.length);
        response.getOutputStream().write(bytes);
    }

    public static void refuse(HttpServletResponse response, Refusal refusal) throws IOException {
        refuse(response, Problem.of(refusal));
    }

    static void refuse(HttpServletResponse response, Problem problem) throws IOException {
        problem.headers().forEach(response::setHeader);
        send(response, problem.status(), Problem.MEDIA_TYPE, problem.json());
    }
}
