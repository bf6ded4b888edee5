package io.muster.delivery.push;

import com.zerodeplibs.webpush.PushSubscription;
import com.zerodeplibs.webpush.UserAgentMessageEncryptionKeyInfo;
import com.zerodeplibs.webpush.key.InvalidECPublicKeyException;
import com.zerodeplibs.webpush.key.MalformedUncompressedBytesException;
import io.muster.platform.Refusal;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.net.URISyntaxException;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A browser's push subscription, as its {@code toJSON()} gives it. */
@Schema(name = "PushSubscription")
public record Subscription(
        @NotBlank @Size(max = 2000) String endpoint,
        @Nullable Long expirationTime,
        @NotNull @Valid Keys keys) {
    /** In base64url. */
    @Schema(name = "PushKeys")
    public record Keys(
            @NotBlank @Size(max = 100) String p256dh,
            @NotBlank @Size(max = 100) String auth) {}

    /** Refuses by field. */
    URI address() {
        try {
            var address = new URI(endpoint);
            if (address.getHost() != null
                    && address.getHost().length() < 256
                    && address.getRawUserInfo() == null
                    && address.getScheme() != null) {
                return address;
            }
        } catch (URISyntaxException malformed) {
            // As any other text that is no such address.
        }
        throw PushServices.unreachable();
    }

    void requireUsableKeys() {
        try {
            UserAgentMessageEncryptionKeyInfo.of(keys.p256dh(), keys.auth());
        } catch (IllegalArgumentException | InvalidECPublicKeyException | MalformedUncompressedBytesException wrong) {
            throw Refusal.invalid("keys", "must be those that the browser gave");
        }
    }

    PushSubscription forTheLibrary() {
        var theirKeys = new PushSubscription.Keys();
        theirKeys.setP256dh(keys.p256dh());
        theirKeys.setAuth(keys.auth());
        var theirs = new PushSubscription();
        theirs.setEndpoint(endpoint);
        theirs.setKeys(theirKeys);
        return theirs;
    }
}
