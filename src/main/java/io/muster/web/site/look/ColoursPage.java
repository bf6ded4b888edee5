package io.muster.web.site.look;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.muster.people.organization.Colour;
import io.muster.platform.Refusal;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.servlet.annotation.WebServlet;

/** The style sheet for one colour. The pages' policy allows no style in the page itself. */
@WebServlet(urlPatterns = "/colours/*", asyncSupported = true)
public class ColoursPage extends SitePage {
    @Override
    protected PageResponse show(Exchange exchange) {
        String text =
                "#" + requireNonNullElse(exchange.request().getPathInfo(), "/").substring(1);
        if (!text.matches(Colour.FORM)) {
            throw Refusal.notFound("page", "at this address");
        }
        Colour colour = Colour.of(text);
        String sheet = rule(colour.onLight()) + "\n@media screen and (prefers-color-scheme: dark) { "
                + rule(colour.onDark()) + " }\n";
        return new PageResponse.Asset("text/css", () -> sheet.getBytes(UTF_8), true);
    }

    private static String rule(Colour.Shades shades) {
        return ":root { --accent: %s; --accent-soft: %s; }".formatted(shades.accent(), shades.soft());
    }
}
