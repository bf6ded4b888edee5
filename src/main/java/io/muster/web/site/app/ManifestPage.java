package io.muster.web.site.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.json.Json;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;
import java.util.stream.Stream;

/** What a phone needs to put the site on its home screen. An installation with one organization goes by that one's name. */
@WebServlet(urlPatterns = "/manifest", asyncSupported = true)
public class ManifestPage extends SitePage {
    @Override
    protected PageResponse show(Exchange exchange) {
        String json = Json.write(Map.of(
                "id",
                "/",
                "name",
                visit.site().name(),
                "start_url",
                "/me",
                "scope",
                "/",
                "display",
                "standalone",
                "theme_color",
                visit.site().accent(),
                "background_color",
                "#f5f6f3",
                "icons",
                Stream.of(192, 512)
                        .map(side -> Map.of(
                                "src",
                                "/assets/muster-" + side + ".png",
                                "sizes",
                                side + "x" + side,
                                "type",
                                "image/png",
                                "purpose",
                                "any maskable"))
                        .toList()));
        return new PageResponse.Asset("application/manifest+json", () -> json.getBytes(UTF_8), true);
    }
}
