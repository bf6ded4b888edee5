package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Carries a test's lambda into a node and its result back. Only the tests' own archive has this servlet. */
@WebServlet(urlPatterns = "/inside", asyncSupported = true)
public class Inside extends HttpServlet {
    public interface Call<T> extends Serializable {
        T call() throws Exception;
    }

    public interface Action extends Serializable {
        void run() throws Exception;
    }

    private record Failed(String trace) implements Serializable {}

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static <T> T bean(Class<T> type) {
        return CDI.current().select(type).get();
    }

    @SuppressWarnings("unchecked")
    static <T> T call(Node node, Call<T> code) {
        HttpResponse<byte[]> response = Machine.unchecked(() -> HTTP.send(
                HttpRequest.newBuilder(URI.create(node.anonymous().base() + "/inside"))
                        .POST(HttpRequest.BodyPublishers.ofByteArray(write(code)))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray()));
        Object result = response.statusCode() == 200
                ? Machine.unchecked(() -> read(response.body()))
                : new Failed(new String(response.body(), UTF_8));
        if (result instanceof Failed failed) {
            throw new AssertionError("Inside the node: " + failed.trace());
        }
        return (T) result;
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        // The code may outlast a request's deadline, which spares an answer that has begun.
        byte[] code = request.getInputStream().readAllBytes();
        response.flushBuffer();
        try {
            response.getOutputStream().write(write(((Call<?>) read(code)).call()));
        } catch (Exception | AssertionError | LinkageError failure) {
            response.getOutputStream().write(write(new Failed(Throwables.getStackTraceAsString(failure))));
        }
    }

    private static byte[] write(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(value);
        }
        return bytes.toByteArray();
    }

    private static Object read(byte[] bytes) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }
}
