package io.muster.bench.inside;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Application;
import java.util.Set;

/** A JAX-RS application of its own, without Muster's providers, whose one endpoint does nothing. */
@ApplicationPath("/bare")
public class Bare extends Application {
    @Path("/empty")
    @ApplicationScoped
    public static class Empty {
        @GET
        public void nothing() {}
    }

    @Override
    public Set<Class<?>> getClasses() {
        return Set.of(Empty.class);
    }
}
