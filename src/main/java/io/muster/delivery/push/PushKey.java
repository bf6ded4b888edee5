package io.muster.delivery.push;

import com.zerodeplibs.webpush.VAPIDKeyPair;
import com.zerodeplibs.webpush.VAPIDKeyPairs;
import com.zerodeplibs.webpush.key.PrivateKeySources;
import com.zerodeplibs.webpush.key.PublicKeySources;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.util.Base64;
import java.util.Optional;

/** The installation's VAPID key pair (RFC 8292). The first node that needs it makes it, so there is nothing to set up. */
@ApplicationScoped
public class PushKey {
    private static final String CONTEXT = "push-key";

    /** In base64url, as a browser takes it for its {@code applicationServerKey}. */
    public record PublicPushKey(String key) {}

    private record Encoded(String secret, String published) {}

    @Inject
    Sql sql;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    public PublicPushKey published() {
        return new PublicPushKey(pair().extractPublicKeyInUncompressedFormAsString());
    }

    /** One that was sealed with a lost secret key is replaced. Its subscriptions were lost with it. */
    VAPIDKeyPair pair() {
        Optional<String> stored = sql.first(String.class, "SELECT sealed FROM push_key WHERE id = 1");
        Optional<String> opened = stored.flatMap(text -> encryption.decrypt(CONTEXT, text));
        if (opened.isEmpty()) {
            String fresh = encryption.encrypt(CONTEXT, Json.write(generate()));
            // Of two nodes, the first wins.
            transactions.run(() -> sql.update(
                    "INSERT INTO push_key (id, sealed) VALUES (1, ?) ON DUPLICATE KEY UPDATE sealed = CASE WHEN sealed = ? THEN ? ELSE sealed END",
                    fresh,
                    stored.orElse(""),
                    fresh));
            return pair();
        }
        Encoded keys = Json.read(opened.get(), Encoded.class);
        return VAPIDKeyPairs.of(
                PrivateKeySources.ofPKCS8Bytes(Base64.getDecoder().decode(keys.secret())),
                PublicKeySources.ofX509Bytes(Base64.getDecoder().decode(keys.published())));
    }

    private static Encoded generate() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair pair = generator.generateKeyPair();
            return new Encoded(
                    Base64.getEncoder().encodeToString(pair.getPrivate().getEncoded()),
                    Base64.getEncoder().encodeToString(pair.getPublic().getEncoded()));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("push_key", "sealed", CONTEXT, "id");
    }
}
