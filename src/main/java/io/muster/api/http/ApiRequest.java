package io.muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.Limits;
import io.muster.platform.Precondition;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Saved;
import io.muster.platform.TokenRight;
import io.muster.platform.http.CurrentRequest;
import io.muster.platform.http.NotFoundLimiter;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The request being handled. */
@RequestScoped
public class ApiRequest {
    private static final String BEARER = "Bearer ";

    @Inject
    Tokens tokens;

    @Inject
    NotFoundLimiter notFoundLimiter;

    private @Nullable Caller caller;
    private int status;

    /** Refuses with 401 if there is none. */
    public Caller caller() {
        if (caller == null) {
            throw unauthorized();
        }
        return caller;
    }

    /** For a route that is open to anyone, and does more for an account. A scoped token sees what its organization does, and no more. */
    public Optional<Caller> callerIfAny() {
        authenticate(CurrentRequest.get().getHeader("Authorization"));
        return Optional.ofNullable(caller)
                .filter(found -> found.scope() == null || found.maySomewhere(Right.ORGANIZE))
                .filter(found -> found.limits().hasAny(TokenRight.READ, TokenRight.PLAN))
                .map(found -> found.scope() == null ? found : found.withoutAccount());
    }

    /** The same, for a route that acts for the account, which a scoped token cannot. */
    public Optional<Caller> personIfAny() {
        return callerIfAny().filter(Caller::isWhole);
    }

    public static Refusal unauthorized() {
        return Refusal.of(RefusalCode.TOKEN_MISSING);
    }

    /** For a route that an empty body would make clear everything. */
    public void requireBody() {
        if (CurrentRequest.get().getContentLengthLong() <= 0
                && CurrentRequest.get().getHeader("Transfer-Encoding") == null) {
            throw Refusal.invalid("body", "must be given; {} turns everything off");
        }
    }

    /** The body itself, or the file in a form, which is how generated clients and {@code curl -F} send one. */
    public byte[] file(InputStream body) throws IOException {
        HttpServletRequest request = CurrentRequest.get();
        if (!requireNonNullElse(request.getContentType(), "")
                .toLowerCase(Locale.ROOT)
                .startsWith(MediaType.MULTIPART_FORM_DATA)) {
            return body.readAllBytes();
        }
        try {
            return request.getParts().stream()
                    .findFirst()
                    .orElseThrow(() -> Refusal.invalid("file", "must be a file in the form"))
                    .getInputStream()
                    .readAllBytes();
        } catch (ServletException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public Language language() {
        return Language.preferredIn(CurrentRequest.get().getHeader("Accept-Language"));
    }

    public void authenticate(@Nullable String authorization) {
        if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            caller = tokens.authenticate(
                            authorization.substring(BEARER.length()).strip())
                    .orElse(null);
        }
    }

    /** Answers with 201 if it was created, and else with 200. */
    public <T> T answer(Saved<T> saved) {
        status = saved.created() ? 201 : 200;
        return saved.value();
    }

    /** Counts the ids that were not found against the client, as a 404 is. */
    public <T> List<T> found(Ids asked, List<T> found) {
        if (found.size() < asked.values().size()) {
            notFoundLimiter.askedForAbsent(asked.values().size() - found.size());
        }
        return found;
    }

    /** 0 unless the route has chosen one. */
    int status() {
        return status;
    }

    void setStatus(int status) {
        this.status = status;
    }

    void setPrecondition(Precondition precondition) {
        caller = caller().provided(precondition);
    }

    void setLimits(Limits limits) {
        caller = caller().within(limits);
    }

    void setKey(IdempotencyKey key) {
        caller = caller().with(key);
    }
}
