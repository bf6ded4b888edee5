package io.muster.platform.http;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** A refusal as HTTP tells it: an RFC 9457 problem, with its status, its English sentence and its headers. */
public record Problem(int status, String code, String detail, Map<String, Object> facts, Map<String, String> headers) {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final Messages TEXTS = new Messages(Problem.class);

    public static Problem of(Refusal refusal) {
        int status = statusOf(refusal.code());
        var headers = new HashMap<>(retryHeaderOf(refusal));
        headers.putAll(challengeFor(status));
        return new Problem(status, refusal.code().slug(), detailOf(refusal), refusal.facts(), headers);
    }

    /** Empty unless repeating the request may help. It is the only one of a problem's headers that a page sends too. */
    public static Map<String, String> retryHeaderOf(Refusal refusal) {
        return refusal.retryAfterSeconds()
                .map(seconds -> Map.of(HttpHeaders.RETRY_AFTER, seconds.toString()))
                .orElse(Map.of());
    }

    /** For a request that the server refuses before any route sees it. */
    public static Problem forStatus(int status) {
        String title = titleOf(status);
        return new Problem(
                status,
                title.toLowerCase(Locale.ROOT).replace(' ', '-'),
                switch (status) {
                    case 404 -> "There is nothing at this path. The routes are listed at /openapi.";
                    case 405 -> "This path does not take that method.";
                    case 406 -> "This route does not answer in a type that the Accept header allows.";
                    case 500 -> detailOf(Refusal.of(RefusalCode.INTERNAL_SERVER_ERROR));
                    default -> title + ".";
                },
                Map.of(),
                challengeFor(status));
    }

    public static int statusOf(RefusalCode code) {
        return switch (code.kind()) {
            case INVALID -> 400;
            case NOT_LOGGED_IN -> 401;
            case NOT_ALLOWED -> 403;
            case ABSENT -> 404;
            case UNSUPPORTED -> 405;
            case TOO_SLOW -> 408;
            case CONFLICT -> 409;
            case EXPIRED -> 410;
            case OUTDATED -> 412;
            case TOO_LARGE -> 413;
            case UNUSABLE -> 422;
            case TOO_OFTEN -> 429;
            case FAILED -> 500;
            case TRY_LATER -> 503;
        };
    }

    public static String detailOf(Refusal refusal) {
        var values = new HashMap<String, String>();
        refusal.values().forEach(value -> values.put(String.valueOf(values.size()), value));
        return TEXTS.text(Language.ENGLISH, refusal.code().name(), values);
    }

    public String json() {
        var problem = new LinkedHashMap<String, Object>();
        problem.put("type", "about:blank");
        problem.put("title", titleOf(status));
        problem.put("status", status);
        problem.put("code", code);
        problem.put("detail", detail);
        problem.putAll(facts);
        return Json.write(problem);
    }

    private static Map<String, String> challengeFor(int status) {
        return status == 401 ? Map.of(HttpHeaders.WWW_AUTHENTICATE, "Bearer") : Map.of();
    }

    private static String titleOf(int status) {
        Response.Status known = Response.Status.fromStatusCode(status);
        return known != null ? known.getReasonPhrase() : status == 422 ? "Unprocessable Content" : "Error";
    }
}
