package io.muster.api.http;

import io.muster.platform.http.Problem;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.ext.Provider;

/** A generated client asks a route that answers 204 only for problems, the one type in its description. That must not get 406. */
@Provider
@PreMatching
public class AcceptedTypes implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
        if (Problem.MEDIA_TYPE.equalsIgnoreCase(request.getHeaderString(HttpHeaders.ACCEPT))) {
            request.getHeaders().putSingle(HttpHeaders.ACCEPT, MediaType.APPLICATION_JSON + ", " + Problem.MEDIA_TYPE);
        }
    }
}
