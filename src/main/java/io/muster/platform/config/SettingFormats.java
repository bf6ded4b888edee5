package io.muster.platform.config;

import com.google.common.base.Splitter;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Texts;
import io.muster.platform.text.WebAddresses;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.redisson.config.Config;

/** Reads the settings that have a format of their own. A wrong one throws the rest of a sentence about it. */
public final class SettingFormats {
    private SettingFormats() {}

    /** Its messages never quote the file, which may hold a password. */
    static Config redisFile(String path) {
        Config config;
        try {
            config = Config.fromYAML(Files.readString(Path.of(path)));
        } catch (IOException unreadable) {
            throw new IllegalArgumentException("must be a file that can be read, which " + path + " is not");
        } catch (RuntimeException malformed) {
            throw new IllegalArgumentException("must be a Redisson configuration in YAML, which " + path + " is not");
        }
        if (!config.isSingleConfig() && !config.isSentinelConfig() && !config.isClusterConfig()) {
            throw new IllegalArgumentException(
                    "must have a sentinelServersConfig, a clusterServersConfig or a singleServerConfig");
        }
        return config;
    }

    /** Its messages never repeat the URL, which may hold a password. */
    static URI redisUrl(String text) {
        try {
            var url = new URI(text.strip());
            if (url.getHost() != null && url.toString().matches("rediss?://[^/?#]+(/\\d{0,4})?")) {
                return url;
            }
        } catch (URISyntaxException malformed) {
            // Refused below.
        }
        throw new IllegalArgumentException("must look like redis://HOST:6379 or rediss://USER:PASSWORD@HOST:6379/0");
    }

    static String mySqlUrl(String url) {
        if (!url.strip().matches("jdbc:mysql:([a-z]+:)?//[^/]+/[^/?]+(\\?.*)?")) {
            throw new IllegalArgumentException("must look like jdbc:mysql://HOST:3306/DATABASE");
        }
        return url.strip();
    }

    static String email(String email) {
        if (!Texts.tidy(email).matches(Texts.EMAIL)) {
            throw new IllegalArgumentException(Texts.EMAIL_MESSAGE + ", not '" + email + "'");
        }
        return Texts.tidy(email);
    }

    static String phoneRegion(String code) {
        String region = code.strip().toUpperCase(Locale.ROOT);
        if (!Phones.isRegion(region)) {
            throw new IllegalArgumentException("must be a country's two letters, such as CN or DE, not '" + code + "'");
        }
        return region;
    }

    static Map<String, String> smsTemplates(String pairs) {
        try {
            return Splitter.on(',')
                    .trimResults()
                    .omitEmptyStrings()
                    .withKeyValueSeparator(Splitter.on('=').trimResults())
                    .split(pairs);
        } catch (IllegalArgumentException malformed) {
            throw new IllegalArgumentException(
                    "must look like code=SMS_1,admitted=SMS_2, with each kind once, not '" + pairs + "'");
        }
    }

    static String sender(String sender) {
        Matcher named = Pattern.compile("[^<>\\p{Cc}]*<(.*)>").matcher(Texts.tidy(sender));
        if (!(named.matches() ? named.group(1) : Texts.tidy(sender)).matches(Texts.EMAIL)) {
            throw new IllegalArgumentException(
                    "must look like shifts@example.org or Shifts <shifts@example.org>, not '" + sender + "'");
        }
        return Texts.tidy(sender);
    }

    static String password(String password) {
        if (password.length() < Texts.MIN_PASSWORD || password.length() > Texts.MAX_PASSWORD) {
            throw new IllegalArgumentException(
                    "must have " + Texts.MIN_PASSWORD + " to " + Texts.MAX_PASSWORD + " characters");
        }
        return password;
    }

    public static byte[] secretKey(String base64) {
        if (!base64.strip().matches("[A-Za-z0-9+/]{43}=?")) {
            throw new IllegalArgumentException("must be 32 bytes in base64, such as `openssl rand -base64 32` prints");
        }
        return Base64.getDecoder().decode(base64.strip());
    }

    /** As it is given, because a provider's tokens must name it letter for letter. */
    static String issuer(String text) {
        URI url = WebAddresses.parseBase(text);
        if (url.getScheme().equals("http") && !WebAddresses.isLoopback(url)) {
            throw new IllegalArgumentException("must be an https URL, unless it is on this machine");
        }
        return text.strip();
    }

    static List<byte[]> secretKeys(String list) {
        return Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(list)
                .map(SettingFormats::secretKey)
                .toList();
    }
}
