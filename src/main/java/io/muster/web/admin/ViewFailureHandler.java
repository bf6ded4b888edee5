package io.muster.web.admin;

import io.muster.platform.Causes;
import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.web.Redirects;
import io.muster.web.Visit;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.faces.application.ViewExpiredException;
import jakarta.faces.context.ExceptionHandler;
import jakarta.faces.context.ExceptionHandlerFactory;
import jakarta.faces.context.ExceptionHandlerWrapper;
import jakarta.faces.context.FacesContext;
import jakarta.faces.event.ExceptionQueuedEvent;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Optional;

/** Handles what {@link RefusalActionListener} has not: a view that this node does not know is loaded again, and a refused one is not drawn. */
public class ViewFailureHandler extends ExceptionHandlerFactory {
    public ViewFailureHandler(ExceptionHandlerFactory standard) {
        super(standard);
    }

    @Override
    public ExceptionHandler getExceptionHandler() {
        return new ExceptionHandlerWrapper(getWrapped().getExceptionHandler()) {
            @Override
            public void handle() {
                for (Iterator<ExceptionQueuedEvent> events =
                                getUnhandledExceptionQueuedEvents().iterator();
                        events.hasNext(); ) {
                    Throwable failure = events.next().getContext().getException();
                    events.remove();
                    answer(failure);
                }
            }
        };
    }

    private static void answer(Throwable failure) {
        FacesContext context = FacesContext.getCurrentInstance();
        boolean expired = Causes.find(failure, ViewExpiredException.class).isPresent();
        Optional<Refusal> refusal = expired ? Optional.empty() : Optional.of(Failures.refusalFor(failure));
        int status = refusal.map(found -> Problem.statusOf(found.code())).orElse(HttpServletResponse.SC_BAD_REQUEST);
        Visit visit = CDI.current().select(Visit.class).get();
        Optional<String> verify = refusal.flatMap(found -> Redirects.toVerify(found, visit.here()));
        HttpServletResponse response = AdminPage.response();
        if (!response.isCommitted() && !context.getResponseComplete()) {
            response.resetBuffer();
            try {
                if (verify.isPresent()) {
                    AdminPage.goTo(verify.get());
                } else if (status == HttpServletResponse.SC_FORBIDDEN && visit.awaitsSecondFactor()) {
                    AdminPage.goTo("/security");
                } else if (AdminPage.request().getParameter("here") == null) {
                    response.sendError(status);
                } else {
                    AdminPage.goTo(Redirects.noting(visit.here(), "reloaded"));
                }
            } catch (IOException gone) {
                throw new UncheckedIOException(gone);
            }
        }
        context.responseComplete();
    }
}
