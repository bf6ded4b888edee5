package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.platform.text.Resources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, used as a person would: by the words on the page. It can reach nothing but loopback. */
public final class Browser implements AutoCloseable {
    private static final String AXE = Resources.text(Browser.class, "/axe.min.js");
    private static final Path SCREENS = Machine.folder("screens");
    private static final boolean ALL_SCREENS = Boolean.getBoolean("screens");
    private static final AtomicInteger STARTED = new AtomicInteger();

    private static final String WATCH_FOR_CLICK = """
            const target = arguments[0];
            target.scrollIntoView({block: 'nearest'});
            window.clickAwaited = true;
            addEventListener('click', event => window.clickAwaited &&= !target.contains(event.target), {capture: true, once: true});
            return document.readyState == 'complete'""";

    private final ChromeDriver driver;
    private final String base;
    private final Path downloads = Machine.folder("browser-" + STARTED.incrementAndGet());

    private Browser(String base, int width, int height, String... flags) {
        Optional<String> chromium = Machine.onPath("chromium").or(() -> Machine.onPath("google-chrome"));
        Optional<String> chromedriver = Machine.onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            Missing.announce("Chromium", "the tests of the pages are skipped. Install chromium and chromium-driver.");
            throw Missing.skip("Chromium");
        }
        var options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                        "--accept-lang=en")
                .addArguments(flags);
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(chromedriver.get()))
                        .usingPort(Machine.freePort())
                        .build(),
                options);
        Machine.stopAtExit(this);
        this.base = base;
        resize(width, height);
    }

    public static Browser phone(Node node, String... flags) {
        return new Browser(node.anonymous().base(), 375, 720, flags);
    }

    /** Cutting the relay also cuts off a service worker, which {@link #offline} does not. */
    public static Browser phoneBehind(Relay relay, String... flags) {
        return new Browser("http://127.0.0.1:" + relay.port(), 375, 720, flags);
    }

    /** A passkey belongs to a host's name, so this opens the node as {@code localhost}. Its device has a fingerprint reader. */
    public static Browser withPasskeys(Node node) {
        return new Browser("http://localhost:" + node.port(), 375, 720)
                .devTools("WebAuthn.enable", Map.of())
                .devTools(
                        "WebAuthn.addVirtualAuthenticator",
                        Map.of(
                                "options",
                                Map.of(
                                        "protocol",
                                        "ctap2",
                                        "transport",
                                        "internal",
                                        "hasResidentKey",
                                        true,
                                        "hasUserVerification",
                                        true,
                                        "isUserVerified",
                                        true)));
    }

    public static Browser desktop(Node node) {
        return new Browser(node.anonymous().base(), 1280, 800);
    }

    public void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    public Browser dark(boolean on) {
        return devTools(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", on ? "dark" : "light"))));
    }

    /** For what a person does outside the page, or a push service from afar. */
    public Browser devTools(String command, Map<String, Object> parameters) {
        driver.executeCdpCommand(command, parameters);
        return this;
    }

    /** Waits until the expression, which may be a promise, comes to this. */
    public Browser finds(String expression, Object expected) {
        eventually(
                () -> assertThat(script("return " + expression)).as(expression).isEqualTo(expected));
        return this;
    }

    /** Takes a path, also as {@link Client} writes it. */
    public Browser open(String path) {
        driver.get(base + path.replaceFirst("^//", "/"));
        return this;
    }

    public Browser logIn(String email, String password) {
        open("/login");
        driver.findElement(By.id("email")).sendKeys(email);
        driver.findElement(By.id("password")).sendKeys(password, Keys.ENTER);
        await().until(() -> !driver.getCurrentUrl().endsWith("/login"));
        return this;
    }

    /** The first visible button, link or summary with this text. */
    public Browser press(String text) {
        return click("//main//*[self::button or self::a or self::summary][normalize-space()='" + text
                + "'] | //*[self::a or self::button][not(ancestor::main)][normalize-space()='" + text + "']");
    }

    /** The same, in the row, line or card that has the other text. */
    public Browser press(String text, String beside) {
        return click("//*[self::tr or self::article or @class='line'][contains(., '" + beside
                + "')]//*[self::button or self::a or self::summary][normalize-space()='" + text + "']");
    }

    /** The box in the row, line or label that has this text. */
    public Browser tick(String beside) {
        String box = "//*[self::tr or self::label or contains(@class, 'line')][contains(., '" + beside
                + "')]//input[@type='checkbox']";
        sees(beside).script("arguments[0].scrollIntoView({block: 'center'})", visible(box));
        return click(box);
    }

    public Browser click(String xpath) {
        eventually(() -> {
            WebElement target = visible(xpath);
            assertThat(script(WATCH_FOR_CLICK, target))
                    .as("the page has loaded")
                    .isEqualTo(true);
            target.click();
            assertThat(clickWasLost()).as("the click on %s was lost", xpath).isFalse();
        });
        eventually(() -> assertThat(
                        script(
                                "return document.readyState == 'complete' && (!window.PrimeFaces || PrimeFaces.ajax.Queue.isEmpty())"))
                .isEqualTo(true));
        return this;
    }

    public Browser type(String label, String text) {
        eventually(() -> {
            WebElement input = field(label);
            String kind = Objects.toString(input.getDomAttribute("type"), "");
            if (input.getTagName().equals("select")) {
                script(
                        "arguments[0].value = [...arguments[0].options].find(option => option.value == arguments[1] || option.text == arguments[1]).value",
                        input,
                        text);
                return;
            } else if (kind.startsWith("date") || kind.equals("time")) {
                // The keys for these depend on the machine's locale.
                script("arguments[0].value = arguments[1]", input, text);
                return;
            } else if (!kind.equals("file")) {
                input.clear();
            }
            input.sendKeys(text);
        });
        return this;
    }

    public String valueOf(String label) {
        return field(label).getDomProperty("value");
    }

    /** Waits until the field is marked as wrong, with these words beside it. */
    public Browser seesBeside(String label, String text) {
        eventually(() -> {
            assertThat(field(label).getDomAttribute("aria-invalid")).isEqualTo("true");
            assertThat(field(label).findElement(By.xpath("..")).getText()).contains(text);
        });
        return this;
    }

    /** Waits until the page shows all of these. */
    public Browser sees(String... texts) {
        eventually(() -> assertThat(text()).contains(texts));
        return this;
    }

    public String text() {
        return driver.findElement(By.tagName("body")).getText();
    }

    public String address() {
        return driver.getCurrentUrl().substring(base.length());
    }

    public Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    /** Until the result is closed, no request gets out. What the browser logs about that is no fault of the page. */
    public AutoCloseable offline() {
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*")));
        return () -> {
            driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
            forgetLog();
        };
    }

    /** After a refusal that a script was meant to get, which the browser logs as an error. */
    public Browser forgetLog() {
        driver.manage().logs().get(LogType.BROWSER);
        return this;
    }

    /** Pages may ask for this position. */
    public Browser locate(double latitude, double longitude) {
        driver.executeCdpCommand("Browser.grantPermissions", Map.of("permissions", List.of("geolocation")));
        driver.executeCdpCommand(
                "Emulation.setGeolocationOverride",
                Map.of("latitude", latitude, "longitude", longitude, "accuracy", 10));
        return this;
    }

    /** Taps a point of the screen where the element is now, and again after the pause, whatever is there by then. */
    public Browser tapTwice(String xpath, Duration pause) {
        List<?> point = (List<?>) script(
                "arguments[0].scrollIntoView({block: 'center'}); const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)",
                visible(xpath));
        new org.openqa.selenium.interactions.Actions(driver)
                .moveToLocation(((Number) point.get(0)).intValue(), ((Number) point.get(1)).intValue())
                .click()
                .pause(pause)
                .click()
                .perform();
        return this;
    }

    /** As a scanner does: into whatever has the focus. */
    public Browser typeBlindly(String keys) {
        new org.openqa.selenium.interactions.Actions(driver).sendKeys(keys).perform();
        return this;
    }

    /** Waits until the element with this text is on the screen, without scrolling. */
    public Browser seesOnScreen(String text) {
        eventually(() -> assertThat(script(
                        "const box = arguments[0].getBoundingClientRect(); return box.top >= 0 && box.top + 15 < innerHeight",
                        visible("//*[text()[contains(., \"" + text + "\")]]")))
                .as("%s is on the screen", text)
                .isEqualTo(true));
        return this;
    }

    public void forgetCookie(String name) {
        driver.manage().deleteCookieNamed(name);
    }

    public byte[] downloaded(String name) {
        await().until(() -> Files.exists(downloads.resolve(name)));
        return Machine.unchecked(() -> Files.readAllBytes(downloads.resolve(name)));
    }

    public Browser inspect(String name) {
        return inspect(name, 200);
    }

    /** Fails on a console error, a serious finding of axe-core, or a page wider than the window. Then, or with {@code -Dscreens}, it leaves a screenshot. */
    public Browser inspect(String name, int status) {
        var faults = new ArrayList<Object>();
        Object answered = script("return performance.getEntriesByType('navigation')[0].responseStatus");
        if (!answered.equals((long) status)) {
            faults.add("the status is " + answered);
        }
        driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                // Chromium also logs a page's own status.
                .filter(message ->
                        !message.startsWith(driver.getCurrentUrl() + " - Failed to load resource") || status == 200)
                .forEach(faults::add);
        if (script("return document.documentElement.scrollWidth > innerWidth").equals(true)) {
            faults.add("it scrolls sideways");
        }
        if (script("return [...document.scripts].some(script => script.text == 'alert(1)')")
                .equals(true)) {
            faults.add("a user's text became a script");
        }
        script(AXE);
        faults.addAll((List<?>) driver.executeAsyncScript("""
                axe.run({resultTypes: ['violations'], preload: false}).then(found => arguments[0](found.violations
                    .filter(rule => ['serious', 'critical'].includes(rule.impact))
                    .map(rule => rule.id + ': ' + rule.nodes.slice(0, 3).map(node => node.html.slice(0, 200)))))"""));
        if (ALL_SCREENS || !faults.isEmpty()) {
            screenshot(name);
        }
        assertThat(faults).as("faults of the page %s at %s", name, address()).isEmpty();
        return this;
    }

    @Override
    public void close() {
        driver.quit();
    }

    private void screenshot(String name) {
        Object height = script("return Math.min(document.documentElement.scrollHeight, 1800)");
        Object image = driver.executeCdpCommand(
                        "Page.captureScreenshot",
                        Map.of(
                                "captureBeyondViewport",
                                true,
                                "clip",
                                Map.of(
                                        "x",
                                        0,
                                        "y",
                                        0,
                                        "width",
                                        script("return innerWidth"),
                                        "height",
                                        height,
                                        "scale",
                                        1)))
                .get("data");
        Machine.unchecked(() ->
                Files.write(SCREENS.resolve(name + ".png"), Base64.getDecoder().decode((String) image)));
    }

    /** The driver clicks on a point that it has worked out before, and says nothing if the element has moved since or is disabled. */
    private boolean clickWasLost() {
        try {
            return script("return window.clickAwaited === true").equals(true);
        } catch (WebDriverException leavingThePage) {
            return false;
        }
    }

    private WebElement field(String label) {
        WebElement named = visible("//label[normalize-space()=\"" + label + "\"] | //input[@aria-label=\"" + label
                + "\" and not(@type='checkbox')]");
        return named.getTagName().equals("input") ? named : driver.findElement(By.id(named.getDomAttribute("for")));
    }

    private WebElement visible(String xpath) {
        return driver.findElements(By.xpath(xpath)).stream()
                .filter(WebElement::isDisplayed)
                .findFirst()
                .orElseThrow(() -> new AssertionError(xpath + " is not at " + address() + ":\n" + text()));
    }

    /** A page that is being replaced throws in several ways. */
    private static void eventually(Runnable step) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> {
                    try {
                        step.run();
                    } catch (WebDriverException changing) {
                        throw new AssertionError(changing.getRawMessage(), changing);
                    }
                });
    }
}
