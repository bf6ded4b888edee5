package io.muster.web;

import static java.util.Objects.requireNonNull;

import com.google.common.html.HtmlEscapers;
import io.muster.platform.http.CurrentRequest;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values in a page that differ for each visitor or moment. While a page is drawn to be shared, a view gets a mark in their place. */
@Named
@RequestScoped
public class PagePlaceholders {
    /** Makes its text for the current request. */
    interface Blank {
        String fill();
    }

    /** The request's attribute with the texts for {@link #own}. */
    public static final String OWN = "ownTexts";

    /** No text of a user can hold it. */
    static final String MARK = Secrets.token();

    @Inject
    Visit visit;

    @Inject
    Clock clock;

    private @Nullable List<Blank> left;

    public String csrf() {
        // The proxy, which stands for whoever's request it is at the time.
        return leave(visit::csrf);
    }

    /** The id of the visitor's account. */
    public String account() {
        Visit own = visit;
        return leave(() -> String.valueOf(own.caller().accountId()));
    }

    /** A text that is this visitor's alone, such as their number. */
    public String own(String name) {
        return left == null
                ? ownText(name)
                : leave(() -> HtmlEscapers.htmlEscaper().escape(ownText(name)));
    }

    public String millisUntil(Instant time) {
        Clock own = clock;
        return leave(() ->
                String.valueOf(Math.max(0, Duration.between(own.instant(), time).toMillis())));
    }

    /** From now on. The result gets one entry for each mark, which is followed by its index and a mark again. */
    List<Blank> leaveOpen() {
        left = new ArrayList<>();
        return left;
    }

    private String leave(Blank blank) {
        if (left == null) {
            return blank.fill();
        }
        left.add(blank);
        return MARK + (left.size() - 1) + MARK;
    }

    private static String ownText(String name) {
        return (String) requireNonNull(((Map<?, ?>) CurrentRequest.get().getAttribute(OWN)).get(name));
    }
}
