package io.muster.web;

import io.muster.testing.Browser;
import java.util.List;
import org.assertj.core.api.SoftAssertions;

/** Inspects pages of one language at both widths, light and dark. */
record EveryLook(SoftAssertions findings, String language) {
    void at(Browser browser, String address, int status) {
        inspect(browser.open(address), address.replaceFirst("\\?.*", "").replace('/', '-'), status);
    }

    /** For a page that its path alone does not name. */
    void named(String name, Browser browser) {
        inspect(browser, "-" + name, 200);
    }

    private void inspect(Browser browser, String name, int status) {
        for (boolean phone : List.of(false, true)) {
            browser.resize(phone ? 375 : 1280, phone ? 720 : 800);
            for (boolean dark : List.of(false, true)) {
                findings.check(() -> browser.dark(dark)
                        .inspect(language + name + (phone ? "-phone" : "-desk") + (dark ? "-dark" : "-light"), status));
            }
        }
    }
}
