package io.muster.platform.config;

import static java.util.Objects.requireNonNull;

import io.muster.platform.CannotStart;
import io.muster.platform.text.Phones;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The value of every {@link Setting}. All are read at once, so a wrong one stops the start and not a request. */
public final class Settings {
    private final Map<Setting<?>, Optional<?>> values = new HashMap<>();

    Settings(Function<Setting<?>, Optional<String>> source) {
        for (Setting<?> setting : Setting.all()) {
            values.put(setting, setting.read(source.apply(setting).filter(text -> !text.isEmpty())));
        }
        if (find(Setting.REDIS_URL).isPresent() && find(Setting.REDIS_CONFIG).isPresent()) {
            throw new CannotStart("MUSTER_REDIS_URL and MUSTER_REDIS_CONFIG are both set. Use one of them.");
        } else if (get(Setting.LOCK).equals("redisson") && !hasRedis()) {
            throw new CannotStart("MUSTER_LOCK is redisson, which needs MUSTER_REDIS_URL or MUSTER_REDIS_CONFIG.");
        } else if (find(Setting.OIDC_ISSUER).isPresent()
                != find(Setting.OIDC_CLIENT_ID).isPresent()) {
            throw new CannotStart("MUSTER_OIDC_ISSUER and MUSTER_OIDC_CLIENT_ID are needed together.");
        } else if (!get(Setting.PASSWORDS) && find(Setting.OIDC_ISSUER).isEmpty()) {
            throw new CannotStart("MUSTER_PASSWORDS is false, so nobody could log in without MUSTER_OIDC_ISSUER.");
        } else if (servesTls() != find(Setting.TLS_KEY).isPresent()) {
            throw new CannotStart("MUSTER_TLS_CERT and MUSTER_TLS_KEY are needed together.");
        } else if (servesTls() && !publicUrl().getScheme().equals("https")) {
            throw new CannotStart("MUSTER_PUBLIC_URL must begin with https, because MUSTER_TLS_CERT is set.");
        } else if (find(Setting.SMTP_CREDENTIAL).isPresent()
                && find(Setting.SMTP_USER).isEmpty()) {
            throw new CannotStart("MUSTER_SMTP_CREDENTIAL needs MUSTER_SMTP_USER, the mailbox that sends.");
        } else if (find(Setting.SMS).isPresent() && find(Setting.SMS_FROM).isEmpty()) {
            throw new CannotStart(
                    "MUSTER_SMS needs MUSTER_SMS_FROM: Twilio's number or messaging service, or Aliyun's SignName.");
        } else if (find(Setting.SMS).equals(Optional.of("aliyun"))
                && !get(Setting.SMS_TEMPLATES).containsKey("code")) {
            throw new CannotStart("MUSTER_SMS is aliyun, which needs MUSTER_SMS_TEMPLATES with at least code=SMS_….");
        }
    }

    public static Settings of(Map<String, String> environment) {
        return new Settings(setting -> Optional.ofNullable(environment.get(setting.variable())));
    }

    /** The value of a setting that has a default. */
    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow(() -> new IllegalStateException(setting.variable() + " is not set"));
    }

    @SuppressWarnings("unchecked") // each value was made by its own setting's parser
    public <T> Optional<T> find(Setting<T> setting) {
        return (Optional<T>) requireNonNull(values.get(setting));
    }

    /** The base of every link to this installation, without a slash at its end. */
    public URI publicUrl() {
        return find(Setting.PUBLIC_URL)
                .orElseGet(() -> URI.create((servesTls() ? "https" : "http") + "://localhost:" + get(Setting.PORT)));
    }

    public Phones phones() {
        return new Phones(find(Setting.PHONE_REGION).stream().toList());
    }

    public boolean hasRedis() {
        return find(Setting.REDIS_URL).isPresent() || find(Setting.REDIS_CONFIG).isPresent();
    }

    /** Whether somebody without an invitation or a join link may get an account. */
    public boolean takesStrangers() {
        return get(Setting.REGISTRATION).equals("open");
    }

    /** Whether the node's own port speaks https. */
    public boolean servesTls() {
        return find(Setting.TLS_CERT).isPresent();
    }
}
