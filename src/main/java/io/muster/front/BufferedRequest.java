package io.muster.front;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.Part;
import java.io.ByteArrayInputStream;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A request whose body is in memory. The server cannot parse a form from a body that has been read, so this does. */
final class BufferedRequest extends HttpServletRequestWrapper {
    private final byte[] body;
    private final Supplier<FormFields> form;

    BufferedRequest(HttpServletRequest request, byte[] body) {
        super(request);
        this.body = body;
        form = Suppliers.memoize(() -> FormFields.of(getQueryString(), requireNonNullElse(getContentType(), ""), body));
    }

    @Override
    public ServletInputStream getInputStream() {
        var bytes = new ByteArrayInputStream(body);
        return new ServletInputStream() {
            @Override
            public int read() {
                return bytes.read();
            }

            @Override
            public int read(byte[] into, int from, int length) {
                return bytes.read(into, from, length);
            }

            @Override
            public byte[] readAllBytes() {
                return bytes.readAllBytes();
            }

            @Override
            public boolean isFinished() {
                return bytes.available() == 0;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new IllegalStateException("The body has been read");
            }
        };
    }

    @Override
    public @Nullable String getParameter(String name) {
        return form.get().fields().get(name).stream().findFirst().orElse(null);
    }

    @Override
    public String @Nullable [] getParameterValues(String name) {
        return form.get().fields().containsKey(name)
                ? form.get().fields().get(name).toArray(String[]::new)
                : null;
    }

    @Override
    public Map<String, String[]> getParameterMap() {
        return Maps.transformValues(form.get().fields().asMap(), values -> values.toArray(String[]::new));
    }

    @Override
    public Enumeration<String> getParameterNames() {
        return Collections.enumeration(form.get().fields().keySet());
    }

    @Override
    public Collection<Part> getParts() {
        return form.get().files();
    }

    @Override
    public @Nullable Part getPart(String name) {
        return getParts().stream()
                .filter(part -> part.getName().equals(name))
                .findFirst()
                .orElse(null);
    }
}
