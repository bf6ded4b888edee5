package io.muster.front;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Collects a body as it arrives, without a thread in between. It ends once: whole, refused or cut off. */
final class BodyReader implements ReadListener {
    /** Not counted against the node's room for bodies, so that large ones cannot shut out a sign-up. */
    private static final int FREE = 4096;

    interface Outcome {
        void whole(byte[] body);

        void refuse(Refusal refusal);

        void cutOff();
    }

    private final ServletInputStream stream;
    private final long length;
    private final RequestLimits limits;
    private final Semaphore room;
    private final Outcome outcome;

    /** Null once it has ended. */
    private @Nullable ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    private int held;

    /** @param room has a permit for each byte that the node's requests may still hold */
    BodyReader(HttpServletRequest request, RequestLimits limits, Semaphore room, Outcome outcome) throws IOException {
        stream = request.getInputStream();
        length = request.getContentLengthLong();
        this.limits = limits;
        this.room = room;
        this.outcome = outcome;
    }

    @Override
    public synchronized void onDataAvailable() throws IOException {
        byte[] buffer = new byte[8192];
        // Asked for more after the last byte, Payara would begin to read the next request.
        while (bytes != null && (bytes.size() != length || stream.isFinished()) && stream.isReady()) {
            int count = stream.read(buffer);
            if (count < 0) {
                return;
            }
            int size = bytes.size() + count;
            int more = Math.max(0, size - FREE) - held;
            if (size > limits.largestBody()) {
                refuse(limits.tooLarge());
            } else if (!room.tryAcquire(more)) {
                refuse(Refusal.of(RefusalCode.TOO_MANY_LARGE_BODIES));
            } else {
                held += more;
                bytes.write(buffer, 0, count);
            }
        }
    }

    @Override
    public synchronized void onAllDataRead() {
        if (bytes != null) {
            byte[] body = bytes.toByteArray();
            bytes = null;
            outcome.whole(body);
        }
    }

    @Override
    public synchronized void onError(Throwable failure) {
        if (bytes != null) {
            bytes = null;
            outcome.cutOff();
        }
    }

    /** Does nothing once it has ended. */
    synchronized void refuse(Refusal refusal) {
        if (bytes != null) {
            bytes = null;
            release();
            outcome.refuse(refusal);
        }
    }

    /** Call when the body is no longer needed. */
    synchronized void release() {
        room.release(held);
        held = 0;
    }
}
