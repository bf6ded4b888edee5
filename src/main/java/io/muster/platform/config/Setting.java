package io.muster.platform.config;

import io.muster.platform.CannotStart;
import io.muster.platform.text.WebAddresses;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.redisson.config.Config;

/** One setting: its name, its default and how its text is read. docs/operating/settings.md describes each. */
public final class Setting<T> {
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<String> BIND = text("BIND", "127.0.0.1");
    public static final Setting<Integer> PORT = number("PORT", 8080, 1, 65_535);
    public static final Setting<Path> DATA_DIR =
            define("DATA_DIR", System.getProperty("user.home") + "/.muster", Path::of);
    public static final Setting<URI> PUBLIC_URL = define("PUBLIC_URL", null, WebAddresses::parseBase);
    public static final Setting<TrustedProxies> TRUSTED_PROXIES = define("TRUSTED_PROXIES", "", TrustedProxies::parse);
    public static final Setting<byte[]> SECRET_KEY = define("SECRET_KEY", null, SettingFormats::secretKey);

    public static final Setting<List<byte[]>> OLD_SECRET_KEYS =
            define("OLD_SECRET_KEYS", "", SettingFormats::secretKeys);
    public static final Setting<Path> TLS_CERT = define("TLS_CERT", null, Path::of);
    public static final Setting<Path> TLS_KEY = define("TLS_KEY", null, Path::of);
    public static final Setting<Integer> NIGHTLY_BACKUPS = number("NIGHTLY_BACKUPS", 7, 0, 1000);
    public static final Setting<Boolean> DEMO = define("DEMO", "false", Setting::flag);

    public static final Setting<String> DB_URL = define("DB_URL", null, SettingFormats::mySqlUrl);
    public static final Setting<String> DB_USER = text("DB_USER", "muster");
    public static final Setting<String> DB_PASSWORD = text("DB_PASSWORD", "");
    public static final Setting<Integer> DB_POOL_SIZE = number("DB_POOL_SIZE", 20, 2, 1000);

    public static final Setting<URI> REDIS_URL = define("REDIS_URL", null, SettingFormats::redisUrl);
    public static final Setting<Config> REDIS_CONFIG = define("REDIS_CONFIG", null, SettingFormats::redisFile);
    public static final Setting<String> LOCK = choice("LOCK", "mysql", "redisson");
    public static final Setting<Integer> WARM_UP_SECONDS = number("WARM_UP_SECONDS", 20, 0, 600);

    public static final Setting<Duration> LOCK_LEASE = duration("LOCK_LEASE", "30s");

    public static final Setting<Duration> CACHE_TTL = duration("CACHE_TTL", "30m");
    public static final Setting<Duration> CACHE_HOT_TTL = duration("CACHE_HOT_TTL", "1h");
    public static final Setting<Duration> CACHE_ABSENT_TTL = duration("CACHE_ABSENT_TTL", "5m");
    public static final Setting<Integer> CACHE_HOT_READS = number("CACHE_HOT_READS", 100, 1, 1_000_000_000);
    public static final Setting<Integer> CACHE_MEGABYTES = number("CACHE_MEGABYTES", 16, 1, 100_000);
    public static final Setting<Integer> ABSENT_LIMIT = number("ABSENT_LIMIT", 300, 0, 1_000_000);
    public static final Setting<Duration> PARTNER_TIMEOUT = duration("PARTNER_TIMEOUT", "10s");

    public static final Setting<String> SMTP_HOST = text("SMTP_HOST", null);
    public static final Setting<Integer> SMTP_PORT = define("SMTP_PORT", null, value -> between(value, 1, 65_535));
    public static final Setting<String> SMTP_TLS = choice("SMTP_TLS", "starttls", "tls", "none");
    public static final Setting<String> SMTP_USER = text("SMTP_USER", null);
    public static final Setting<String> SMTP_PASSWORD = text("SMTP_PASSWORD", "");
    public static final Setting<String> SMTP_CREDENTIAL = text("SMTP_CREDENTIAL", null);
    public static final Setting<Duration> SMTP_TIMEOUT = duration("SMTP_TIMEOUT", "10m");
    public static final Setting<Integer> SMTP_CONNECTIONS = number("SMTP_CONNECTIONS", 10, 1, 100);
    public static final Setting<String> MAIL_FROM =
            define("MAIL_FROM", "Muster <muster@localhost>", SettingFormats::sender);
    public static final Setting<Integer> OUTBOX_ATTEMPTS = number("OUTBOX_ATTEMPTS", 200, 1, 1000);

    public static final Setting<String> PHONE_REGION = define("PHONE_REGION", null, SettingFormats::phoneRegion);
    public static final Setting<String> SMS = define("SMS", null, value -> oneOf(value, "twilio", "aliyun"));
    public static final Setting<URI> SMS_URL = define("SMS_URL", null, WebAddresses::parseBase);
    public static final Setting<String> SMS_FROM = text("SMS_FROM", null);
    public static final Setting<Map<String, String>> SMS_TEMPLATES =
            define("SMS_TEMPLATES", "", SettingFormats::smsTemplates);
    public static final Setting<Integer> SMS_RATE = number("SMS_RATE", 1, 1, 10_000);
    public static final Setting<Integer> SMS_DAILY_LIMIT = number("SMS_DAILY_LIMIT", 2000, 0, 100_000_000);
    public static final Setting<Integer> SMS_REQUEST_LIMIT = number("SMS_REQUEST_LIMIT", 60, 0, 1_000_000);

    public static final Setting<String> ADMIN_EMAIL = define("ADMIN_EMAIL", null, SettingFormats::email);
    public static final Setting<String> ADMIN_PASSWORD = define("ADMIN_PASSWORD", null, SettingFormats::password);
    public static final Setting<Duration> LOGIN_LIFETIME = duration("LOGIN_LIFETIME", "14d");
    public static final Setting<String> REGISTRATION = choice("REGISTRATION", "open", "invite");
    public static final Setting<Boolean> PASSWORDS = define("PASSWORDS", "true", Setting::flag);
    public static final Setting<String> OIDC_ISSUER = define("OIDC_ISSUER", null, SettingFormats::issuer);
    public static final Setting<String> OIDC_CLIENT_ID = text("OIDC_CLIENT_ID", null);
    public static final Setting<String> OIDC_CLIENT_SECRET = text("OIDC_CLIENT_SECRET", null);
    public static final Setting<Boolean> OIDC_TRUST_EMAIL = define("OIDC_TRUST_EMAIL", "false", Setting::flag);
    public static final Setting<String> OIDC_NAME = text("OIDC_NAME", "SSO");
    public static final Setting<Duration> MAIL_COOLDOWN = duration("MAIL_COOLDOWN", "2m");
    public static final Setting<Integer> MAIL_REQUEST_LIMIT = number("MAIL_REQUEST_LIMIT", 150, 0, 1_000_000);
    public static final Setting<Duration> LINK_LIFETIME = duration("LINK_LIFETIME", "30m");
    public static final Setting<Duration> INVITATION_LIFETIME = duration("INVITATION_LIFETIME", "7d");

    public static final Setting<Duration> OFFER_TIME = duration("OFFER_TIME", "2h");
    public static final Setting<Duration> ALERT_DELAY = duration("ALERT_DELAY", "2m");
    public static final Setting<Duration> REMINDER_TIME = duration("REMINDER_TIME", "12h");
    public static final Setting<Duration> REQUEST_TIMEOUT = duration("REQUEST_TIMEOUT", "30s");
    public static final Setting<Integer> SIGNUP_QUEUE = number("SIGNUP_QUEUE", 1000, 1, 1_000_000);
    public static final Setting<Duration> RESERVATION_TIMEOUT = duration("RESERVATION_TIMEOUT", "5s");

    private final String name;
    private final @Nullable String fallback;
    private final Function<String, T> parser;

    private Setting(String name, @Nullable String fallback, Function<String, T> parser) {
        this.name = name;
        this.fallback = fallback;
        this.parser = parser;
    }

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    /** The environment variable, such as {@code MUSTER_DB_URL}. */
    public String variable() {
        return "MUSTER_" + name;
    }

    /** The MicroProfile Config property, such as {@code muster.db.url}. */
    String property() {
        return variable().toLowerCase(Locale.ROOT).replace('_', '.');
    }

    Optional<T> read(Optional<String> given) {
        try {
            return given.or(() -> Optional.ofNullable(fallback)).map(parser);
        } catch (IllegalArgumentException wrong) {
            throw new CannotStart(variable() + " " + wrong.getMessage() + ".");
        }
    }

    private static <T> Setting<T> define(String name, @Nullable String fallback, Function<String, T> parser) {
        var setting = new Setting<>(name, fallback, parser);
        ALL.add(setting);
        return setting;
    }

    private static Setting<String> text(String name, @Nullable String fallback) {
        return define(name, fallback, Function.identity());
    }

    private static Setting<Integer> number(String name, int fallback, int min, int max) {
        return define(name, String.valueOf(fallback), value -> between(value, min, max));
    }

    /** The first choice is the default. */
    private static Setting<String> choice(String name, String... choices) {
        return define(name, choices[0], value -> oneOf(value, choices));
    }

    private static String oneOf(String value, String... choices) {
        String chosen = value.strip().toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(chosen)) {
            throw new IllegalArgumentException(
                    "must be one of " + String.join(", ", choices) + ", not '" + value + "'");
        }
        return chosen;
    }

    private static Setting<Duration> duration(String name, String fallback) {
        return define(name, fallback, value -> {
            Matcher parts = Pattern.compile("([1-9]\\d{0,4})(ms|s|m|h|d)").matcher(value.strip());
            if (!parts.matches()) {
                throw new IllegalArgumentException(
                        "must be a length of time such as 500ms, 30s, 2m, 12h or 7d, not '" + value + "'");
            }
            ChronoUnit unit = switch (parts.group(2)) {
                case "ms" -> ChronoUnit.MILLIS;
                case "s" -> ChronoUnit.SECONDS;
                case "m" -> ChronoUnit.MINUTES;
                case "h" -> ChronoUnit.HOURS;
                default -> ChronoUnit.DAYS;
            };
            return Duration.of(Long.parseLong(parts.group(1)), unit);
        });
    }

    private static boolean flag(String value) {
        if (!value.strip().matches("(?i)true|false")) {
            throw new IllegalArgumentException("must be true or false, not '" + value + "'");
        }
        return Boolean.parseBoolean(value.strip());
    }

    private static int between(String value, int min, int max) {
        int number = value.strip().matches("\\d{1,9}") ? Integer.parseInt(value.strip()) : -1;
        if (number < min || number > max) {
            throw new IllegalArgumentException(
                    "must be a whole number from " + min + " to " + max + ", not '" + value + "'");
        }
        return number;
    }
}
