package io.muster.platform.security;

import io.muster.platform.CannotStart;
import io.muster.platform.Causes;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;

/** The certificate in {@code MUSTER_TLS_CERT}, with its chain. */
public record OwnCertificate(List<X509Certificate> chain) {
    /** Of the key store, which is guarded by its folder's permissions. Payara takes no other. */
    public static final String STORE_PASSWORD = "changeit";

    private static final Map<Path, OwnCertificate> SERVED = new ConcurrentHashMap<>();

    /** As it was when this process first asked, because a server does not take up a renewed file. */
    public static OwnCertificate served(Settings settings) {
        return SERVED.computeIfAbsent(settings.get(Setting.TLS_CERT), OwnCertificate::of);
    }

    private static OwnCertificate of(Path file) {
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (Object part : partsOf(file)) {
                if (part instanceof X509CertificateHolder certificate) {
                    chain.add(new JcaX509CertificateConverter().getCertificate(certificate));
                }
            }
        } catch (IOException | GeneralSecurityException | IllegalStateException failure) {
            throw new CannotStart("MUSTER_TLS_CERT " + file + " cannot be read: " + Causes.summary(failure) + ".");
        }
        if (chain.isEmpty()) {
            throw new CannotStart("MUSTER_TLS_CERT " + file + " has no certificate in PEM form.");
        }
        return new OwnCertificate(chain);
    }

    public Instant expiresAt() {
        return chain.get(0).getNotAfter().toInstant();
    }

    /** With the key, in the form that the servers take. */
    public void writeStore(Path keyFile, Path target) {
        try {
            PrivateKeyInfo found = partsOf(keyFile).stream()
                    .map(part -> part instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : part)
                    .filter(PrivateKeyInfo.class::isInstance)
                    .map(PrivateKeyInfo.class::cast)
                    .findFirst()
                    .orElseThrow(() -> new CannotStart(
                            "MUSTER_TLS_KEY " + keyFile + " has no private key in PEM form, or one with a password."));
            PrivateKey key = new JcaPEMKeyConverter().getPrivateKey(found);
            if (!fits(key)) {
                throw new CannotStart("MUSTER_TLS_KEY is not the key of the first certificate in MUSTER_TLS_CERT.");
            }
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setKeyEntry("muster", key, STORE_PASSWORD.toCharArray(), chain.toArray(X509Certificate[]::new));
            // A temporary file is readable by its owner only.
            Path draft = Files.createTempFile(target.toAbsolutePath().resolveSibling(""), "tls", null);
            try (OutputStream bytes = Files.newOutputStream(draft)) {
                store.store(bytes, STORE_PASSWORD.toCharArray());
            }
            Files.move(draft, target);
        } catch (IOException | GeneralSecurityException | IllegalStateException failure) {
            throw new CannotStart("MUSTER_TLS_KEY " + keyFile + " cannot be read: " + Causes.summary(failure) + ".");
        }
    }

    /** Trusts this certificate alone, for a node's requests to itself. */
    public SSLContext trust() {
        try {
            KeyStore trusted = KeyStore.getInstance("PKCS12");
            trusted.load(null, null);
            trusted.setCertificateEntry("muster", chain.get(0));
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(trusted);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (IOException | GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private boolean fits(PrivateKey key) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC", "ECDSA" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        byte[] signed = signature.sign();
        try {
            signature.initVerify(chain.get(0).getPublicKey());
            return signature.verify(signed);
        } catch (GeneralSecurityException ofAnotherKind) {
            return false;
        }
    }

    private static List<Object> partsOf(Path file) throws IOException {
        var parts = new ArrayList<Object>();
        try (var pem = new PEMParser(Files.newBufferedReader(file, StandardCharsets.ISO_8859_1))) {
            for (Object part = pem.readObject(); part != null; part = pem.readObject()) {
                parts.add(part);
            }
        }
        return parts;
    }
}
