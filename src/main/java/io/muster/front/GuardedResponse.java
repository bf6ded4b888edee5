package io.muster.front;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * A response that another thread can take over, as long as nothing of it has been sent. Whatever the request's own
 * thread writes after that is dropped.
 */
final class GuardedResponse extends HttpServletResponseWrapper {
    private interface Action<E extends Exception> {
        void run() throws E;
    }

    private final ReentrantLock lock = new ReentrantLock();
    private volatile boolean taken;
    private boolean broken;
    private boolean ended;
    private boolean keepsErrors;
    private int error;
    private @Nullable PrintWriter writer;

    GuardedResponse(HttpServletResponse response) {
        super(response);
    }

    /** Answers in place of the request's own thread. Returns false if that is writing just now. */
    boolean takeOver(String requestId, Refusal refusal, String type, String body) throws IOException {
        if (!lock.tryLock()) {
            return false;
        }
        try {
            var response = (HttpServletResponse) getResponse();
            if (!ended && !response.isCommitted()) {
                taken = true;
                response.reset();
                response.setStatus(Problem.statusOf(refusal.code()));
                response.setHeader(RequestInFlight.ID_HEADER, requestId);
                Problem.retryHeaderOf(refusal).forEach(response::setHeader);
                response.setHeader("Cache-Control", "no-store");
                // The server would not read the next request on this connection until the thread has ended.
                response.setHeader("Connection", "close");
                response.setContentType(type);
                byte[] bytes = body.getBytes(UTF_8);
                response.setContentLength(bytes.length);
                response.getOutputStream().write(bytes);
                response.flushBuffer();
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** From now on the server may use the response for another request. */
    void end() {
        guarded(() -> ended = true);
    }

    boolean taken() {
        return taken;
    }

    /** Whether a write has failed, because the client has hung up. */
    boolean broken() {
        return broken;
    }

    /** The server shows no error page for a request that has waited. Its status is kept for {@link #takeError} instead. */
    void keepErrors() {
        keepsErrors = true;
    }

    /** 0 if there was none. */
    int takeError() {
        int status = error;
        error = 0;
        return status;
    }

    @Override
    public boolean isCommitted() {
        return taken || error != 0 || super.isCommitted();
    }

    @Override
    public void sendError(int status) throws IOException {
        if (keepsErrors) {
            error = status;
        } else {
            guarded(() -> super.sendError(status));
        }
    }

    @Override
    public void sendError(int status, String message) throws IOException {
        sendError(status);
    }

    @Override
    public void sendRedirect(String location) throws IOException {
        guarded(() -> super.sendRedirect(location));
    }

    @Override
    public void setStatus(int status) {
        guarded(() -> super.setStatus(status));
    }

    @Override
    public void setHeader(String name, String value) {
        guarded(() -> super.setHeader(name, value));
    }

    @Override
    public void addHeader(String name, String value) {
        guarded(() -> super.addHeader(name, value));
    }

    @Override
    public void addCookie(Cookie cookie) {
        guarded(() -> super.addCookie(cookie));
    }

    @Override
    public void setContentType(String type) {
        guarded(() -> super.setContentType(type));
    }

    @Override
    public void setContentLength(int length) {
        guarded(() -> super.setContentLength(length));
    }

    @Override
    public void setContentLengthLong(long length) {
        guarded(() -> super.setContentLengthLong(length));
    }

    @Override
    public void flushBuffer() throws IOException {
        guarded(super::flushBuffer);
    }

    @Override
    public void resetBuffer() {
        guarded(super::resetBuffer);
    }

    @Override
    public void reset() {
        writer = null;
        guarded(super::reset);
    }

    void resetKeeping(String... headers) {
        var kept = new HashMap<String, String>();
        for (String name : headers) {
            Optional.ofNullable(getHeader(name)).ifPresent(value -> kept.put(name, value));
        }
        reset();
        kept.forEach(this::setHeader);
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        guarded(super::getOutputStream);
        return new ServletOutputStream() {
            @Override
            public void write(int octet) throws IOException {
                guarded(() -> getResponse().getOutputStream().write(octet));
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                guarded(() -> getResponse().getOutputStream().write(bytes, from, length));
            }

            @Override
            public void flush() throws IOException {
                guarded(() -> getResponse().getOutputStream().flush());
            }

            @Override
            public void close() throws IOException {
                guarded(() -> getResponse().getOutputStream().close());
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setWriteListener(WriteListener listener) {
                throw new IllegalStateException("Muster writes its answers on the request's thread");
            }
        };
    }

    @Override
    public PrintWriter getWriter() throws IOException {
        guarded(super::getWriter);
        if (writer == null) {
            writer = new PrintWriter(new Writer() {
                @Override
                public void write(char[] text, int from, int length) throws IOException {
                    guarded(() -> getResponse().getWriter().write(text, from, length));
                }

                @Override
                public void flush() throws IOException {
                    guarded(() -> getResponse().getWriter().flush());
                }

                @Override
                public void close() throws IOException {
                    guarded(() -> getResponse().getWriter().close());
                }
            });
        }
        return writer;
    }

    private <E extends Exception> void guarded(Action<E> action) throws E {
        lock.lock();
        try {
            if (!taken && error == 0) {
                action.run();
            }
        } catch (Exception failure) {
            broken |= failure instanceof IOException;
            throw failure;
        } finally {
            lock.unlock();
        }
    }
}
