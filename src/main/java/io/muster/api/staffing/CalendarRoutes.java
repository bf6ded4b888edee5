package io.muster.api.staffing;

import io.muster.api.http.Anyone;
import io.muster.files.calendar.CalendarFeeds;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/calendars")
@Tag(name = "Accounts")
@ApplicationScoped
public class CalendarRoutes {
    @Inject
    CalendarFeeds feeds;

    @GET
    @Path("/{token}.ics")
    @Anyone
    @Produces("text/calendar;charset=utf-8")
    @Operation(summary = "Read a worker's calendar feed, by its secret address")
    public String read(@PathParam("token") String token) {
        return feeds.read(token);
    }
}
