package io.muster.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.Tokens;
import io.muster.people.organization.Masthead;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.StaffRole;
import io.muster.platform.http.CurrentRequest;
import io.muster.platform.security.SecretKey;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The person behind the request being handled. All of it comes from cookies, so any node can serve them. */
@Named
@RequestScoped
public class Visit {

    private static final Pattern DONE = Pattern.compile("[?&]done=[\\w-]*$");

    @Inject
    Cookies cookies;

    @Inject
    Tokens tokens;

    @Inject
    SecretKey secretKey;

    private boolean identified;
    private boolean withoutDatabase;
    private boolean lookedUp;
    private Tokens.@Nullable Bearer bearer;
    private @Nullable Language language;
    private @Nullable String formSecret;
    private @Nullable String signed;
    private String csrf = "";
    private Masthead site = Masthead.NONE;
    private @Nullable Masthead organization;

    public Optional<Caller> identify() {
        return bearer().map(Tokens.Bearer::caller);
    }

    /** Refuses with 401 if nobody is logged in. */
    public Caller caller() {
        return identify().orElseThrow(() -> Refusal.of(RefusalCode.UNAUTHORIZED));
    }

    public boolean loggedIn() {
        return identify().isPresent();
    }

    /** For an error page. From now on, a visitor whom this node does not have in mind stays unknown. */
    public void doWithoutDatabase() {
        withoutDatabase = true;
    }

    /** Whether they have a login that could not be looked up. */
    public boolean unknown() {
        return !loggedIn()
                && !lookedUp
                && cookies.read(CurrentRequest.get(), Cookies.Kind.LOGIN).isPresent();
    }

    public boolean administrator() {
        return identify().filter(Caller::administrator).isPresent();
    }

    public boolean awaitsSecondFactor() {
        return identify().filter(found -> found.limits().awaitsSecondFactor()).isPresent();
    }

    public boolean keepsADoor() {
        return identify()
                .filter(found -> found.posts().stream().anyMatch(post -> post.role() == StaffRole.DOOR))
                .isPresent();
    }

    /** Whether they have a role beyond the door. */
    public boolean manages() {
        return identify().filter(found -> found.maySomewhere(Right.READ)).isPresent();
    }

    /** Whose page this is, which gives it its look, its zone and its features. */
    public Masthead organization() {
        return organization == null ? site : organization;
    }

    public void showFor(Masthead owner) {
        organization = owner;
    }

    /** Whose the pages are that are about no one organization. */
    public Masthead site() {
        return site;
    }

    public void enter(Masthead owner) {
        site = owner;
    }

    /** The one chosen in this browser, else the account's, else the browser's own. */
    public Language language() {
        if (language == null) {
            // Set in any case, so that a page can still be drawn when the database fails here.
            language = chosenLanguage().orElse(null);
            try {
                bearer().ifPresent(found -> prefer(found.language()));
            } finally {
                if (language == null) {
                    language = Language.preferredIn(CurrentRequest.get().getHeader("Accept-Language"));
                }
            }
        }
        return requireNonNull(language);
    }

    /** For this page, unless a language was chosen in this browser. */
    public void prefer(Language preferred) {
        language = chosenLanguage().orElse(preferred);
    }

    /** The path and query of the page that the visitor sees. A Faces form says it, because its own address has no query. */
    public String here() {
        HttpServletRequest request = CurrentRequest.get();
        String query = request.getQueryString();
        String path = Stream.of(RequestDispatcher.ERROR_REQUEST_URI, RequestDispatcher.FORWARD_REQUEST_URI)
                .flatMap(first -> Stream.ofNullable((String) request.getAttribute(first)))
                .findFirst()
                .orElseGet(request::getRequestURI);
        String said = request.getMethod().equals("POST") ? request.getParameter("here") : null;
        return DONE.matcher(Redirects.local(said != null ? said : query == null ? path : path + "?" + query))
                .replaceFirst("");
    }

    public List<Language> otherLanguages() {
        return Stream.of(Language.values()).filter(other -> other != language()).toList();
    }

    public String linkTo(Language other) {
        return "/language?to=" + other.tag() + "&next=" + URLEncoder.encode(here(), UTF_8);
    }

    /** Call before a form is shown to somebody who may not be logged in. It is all the state that they have. */
    public void prepareForms(HttpServletResponse response) {
        if (formSecret().isEmpty()) {
            formSecret = Secrets.token();
            cookies.write(response, Cookies.Kind.FORM, formSecret, Cookies.LONG);
        }
    }

    /** Goes into every form. Another site can make the browser send the cookies, but cannot compute this from them. */
    public String csrf() {
        String secret = formSecret().orElse("");
        if (!secret.equals(signed)) {
            csrf = secretKey.sign("form", secret.getBytes(UTF_8));
            signed = secret;
        }
        return csrf;
    }

    public boolean sentByOwnForm() {
        String given = requireNonNullElse(CurrentRequest.get().getParameter("csrf"), "");
        return formSecret()
                .filter(secret -> secretKey.verifies(given, 64, "form", secret.getBytes(UTF_8)))
                .isPresent();
    }

    private Optional<Tokens.Bearer> bearer() {
        if (!identified) {
            // First, so that a page can still be drawn when the database fails here.
            identified = true;
            bearer = cookies.read(CurrentRequest.get(), Cookies.Kind.LOGIN)
                    .flatMap(withoutDatabase ? tokens::knownBearerOf : tokens::bearerOf)
                    .filter(found -> found.caller().isWhole())
                    .orElse(null);
            lookedUp = !withoutDatabase;
        }
        return Optional.ofNullable(bearer);
    }

    private Optional<String> formSecret() {
        return cookies.read(CurrentRequest.get(), Cookies.Kind.LOGIN)
                .or(() -> cookies.read(CurrentRequest.get(), Cookies.Kind.FORM))
                .or(() -> Optional.ofNullable(formSecret));
    }

    /** The one chosen in this browser. */
    public Optional<Language> chosenLanguage() {
        return cookies.read(CurrentRequest.get(), Cookies.Kind.LANGUAGE).map(Language::preferredIn);
    }
}
