package io.muster.front;

import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Bulkhead;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.OwnInvocation;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.runtime.Drain;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.FilterChain;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The part of a request that has no thread: it waits for its body, and then for its lane.
 *
 * <p>It goes on by a forward to the servlet that the server had chosen. {@link AsyncContext#dispatch} would be the usual
 * way, but Payara can lose one that comes just as the first thread leaves.
 */
@ApplicationScoped
class RequestWaiter {

    private static final byte[] NO_BODY = {};

    /** For those without a lane of their own. Payara would start a thread for each. */
    private final Bulkhead ordinary = new Bulkhead(200, 16_384, RefusalCode.TOO_MANY_WAITING_REQUESTS);

    private final Semaphore roomForFiles = new Semaphore(44 << 20);
    private final Semaphore roomForOthers = new Semaphore(16 << 20);

    @Inject
    Workloads workloads;

    @Inject
    DeadlineWatcher deadlineWatcher;

    @Inject
    RequestHandler requestHandler;

    @Inject
    OwnInvocation invocation;

    @Inject
    Drain drain;

    void begin(RequestInFlight inFlight) throws IOException {
        new Wait(inFlight).begin();
    }

    void expire() {
        ordinary.expire();
    }

    private final class Wait implements BodyReader.Outcome {
        private final RequestInFlight inFlight;
        private final RequestDispatcher servlet;
        private final AsyncContext context;
        private final BodyReader reader;

        Wait(RequestInFlight inFlight) throws IOException {
            this.inFlight = inFlight;
            HttpServletRequest request = inFlight.request;
            servlet = request.getServletContext()
                    .getNamedDispatcher(request.getHttpServletMapping().getServletName());
            reader = new BodyReader(
                    request,
                    inFlight.limits,
                    inFlight.limits.workload() == Workload.IMPORTS ? roomForFiles : roomForOthers,
                    this);
            context = request.startAsync();
        }

        /** Also without a body: WildFly calls the listener only after the first thread has let go of the request. */
        void begin() throws IOException {
            context.setTimeout(0);
            drain.park();
            deadlineWatcher.watch(inFlight, () -> {
                reader.refuse(Refusal.of(RefusalCode.REQUEST_TIMEOUT));
                return true;
            });
            inFlight.request.getInputStream().setReadListener(reader);
        }

        @Override
        public void whole(byte[] body) {
            Workload workload = inFlight.limits.workload();
            FilterChain target = requestHandler.guarded(inFlight, servlet::forward);
            if (workload == null) {
                asOrdinary(body, null, target);
            } else {
                join(
                        workloads.lane(workload, inFlight.limits.laneName()),
                        inFlight.lastTurn,
                        () -> resume(body, new Workloads.Turn(workload, null), target),
                        busy -> asOrdinary(body, new Workloads.Turn(workload, busy), target));
            }
        }

        @Override
        public void refuse(Refusal refusal) {
            inFlight.allowForRefusal();
            asOrdinary(NO_BODY, null, RequestHandler.refusing(inFlight, refusal));
        }

        @Override
        public void cutOff() {
            refuse(Refusal.of(RefusalCode.INCOMPLETE_BODY));
        }

        private void asOrdinary(byte[] body, Workloads.@Nullable Turn turn, FilterChain target) {
            join(ordinary, inFlight.deadline, () -> resume(body, turn, target), busy -> {
                inFlight.allowForRefusal();
                if (!start(() -> resume(NO_BODY, null, RequestHandler.refusing(inFlight, busy)))) {
                    end();
                }
            });
        }

        private void join(Bulkhead lane, Deadline until, Runnable inside, Consumer<Refusal> refused) {
            lane.join(until, new Bulkhead.Waiter() {
                @Override
                public boolean enter() {
                    boolean started = start(() -> {
                        try {
                            inside.run();
                        } finally {
                            lane.leave();
                        }
                    });
                    if (!started) {
                        end();
                    }
                    return started;
                }

                @Override
                public void refuse(Refusal busy) {
                    refused.accept(busy);
                }
            });
        }

        /** Returns false if the client has hung up, and the server has dropped the request. */
        private boolean start(Runnable work) {
            try {
                context.start(work);
                return true;
            } catch (RuntimeException dropped) {
                return false;
            }
        }

        private void resume(byte[] body, Workloads.@Nullable Turn turn, FilterChain target) {
            try {
                invocation.run(() -> {
                    try {
                        requestHandler.resume(inFlight, new BufferedRequest(inFlight.request, body), turn, target);
                    } catch (IOException hungUp) {
                        // There is nobody to tell.
                    } catch (ServletException | RuntimeException failure) {
                        if (!dropped()) {
                            Failures.log("A request failed after its answer had begun", failure);
                        }
                    }
                });
            } finally {
                end();
            }
        }

        private boolean dropped() {
            try {
                return context.getRequest() == null;
            } catch (IllegalStateException completed) {
                return true;
            }
        }

        private void end() {
            deadlineWatcher.forget(inFlight);
            reader.release();
            try {
                context.complete();
            } catch (RuntimeException dropped) {
                // The server has ended it already.
            } finally {
                drain.unpark();
            }
        }
    }
}
