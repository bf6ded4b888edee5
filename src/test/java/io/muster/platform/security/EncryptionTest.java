package io.muster.platform.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnnecessaryAssignment") // there is no container here
class EncryptionTest {
    private static final byte[] OLD = Secrets.bytes(32);
    private static final byte[] NEW = Secrets.bytes(32);

    @Test
    void aValueNamesItsKeyAndOpensWhereThatIsKnown() {
        String stored = node(OLD, OLD).encrypt("payer 1", "text");
        Encryption changing = node(NEW, NEW, OLD);

        assertThat(stored).startsWith("2." + new KeyRing.Key(OLD).name() + ".");
        assertThat(changing.decrypt("payer 1", stored)).contains("text");
        assertThat(changing.decrypt("payer 1", stored.replaceFirst("2\\.\\w+\\.", "1.")))
                .contains("text");
        assertThat(changing.decrypt("payer 2", stored)).isEmpty();
        assertThat(node(NEW, NEW).decrypt("payer 1", stored)).isEmpty();
        assertThat(node(NEW, NEW).decrypt("payer 1", changing.sealAgain("payer 1", stored)))
                .contains("text");
        assertThat(node(NEW, NEW).sealAgain("payer 1", stored)).isEqualTo(stored);
    }

    @Test
    void aNodeWithTheNewKeyGoesOnWithTheOldUntilTheClusterChanges() {
        Encryption restarted = node(OLD, NEW, OLD);
        assertThat(node(OLD, OLD).decrypt("x", restarted.encrypt("x", "text"))).contains("text");
        assertThat(node(NEW, NEW, OLD).secretKey.verifies(restarted.secretKey.sign("code"), 64, "code"))
                .isTrue();
        assertThat(node(NEW, NEW).secretKey.verifies(restarted.secretKey.sign("code"), 64, "code"))
                .isFalse();
    }

    @Test
    void aNodeThatMissedTheChangeTakesNothingForLost() {
        var frozen = new Encryption();
        frozen.secretKey = new SecretKey();
        frozen.secretKey.load(new KeyRing(OLD, List.of()), new KeyRing.Key(NEW)::check);
        String stored = node(NEW, NEW).encrypt("x", "text");
        assertThatThrownBy(() -> frozen.decrypt("x", stored)).hasMessage("KEY_CHANGED");
    }

    private static Encryption node(byte[] ofTheCluster, byte[] own, byte[]... old) {
        var encryption = new Encryption();
        String check = new KeyRing.Key(ofTheCluster).check();
        encryption.secretKey = new SecretKey();
        encryption.secretKey.load(new KeyRing(own, List.of(old)), () -> check);
        encryption.secretKey.use(check);
        return encryption;
    }
}
