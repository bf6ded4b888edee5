package io.muster.people.account.sso;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSKeySelector;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWT;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.oauth2.sdk.token.AccessToken;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.LogoutRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.Prompt;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.UserInfoSuccessResponse;
import com.nimbusds.openid.connect.sdk.claims.ClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import io.muster.platform.Causes;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The OpenID Connect provider. It is first asked when somebody logs in with it, so a node starts, and passwords work, while it is down. */
@ApplicationScoped
class IdentityProvider {
    private static final Logger LOG = Logs.of(IdentityProvider.class);
    private static final Duration DESCRIPTION_KEPT = Duration.ofHours(1);
    private static final int LARGEST_KEY_SET = 256 << 10;

    /** What one browser's login must come back with. */
    record Challenge(String state, String nonce, String verifier) {
        static Challenge random() {
            return new Challenge(Secrets.token(), Secrets.token(), Secrets.token());
        }
    }

    /** Whom the provider vouches for, and where that login is ended. Unless it is {@code complete}, they may have an address that it has not told. */
    record Vouched(
            OutsidePerson person,
            boolean complete,
            @Nullable URI logOut) {}

    private record Described(OIDCProviderMetadata endpoints, IDTokenValidator validator, Deadline stale) {}

    private interface Call<T> {
        T make() throws IOException, GeneralException, JOSEException, BadJOSEException;
    }

    @Inject
    Settings settings;

    @Inject
    Workloads workloads;

    private volatile @Nullable Described described;

    URI logIn(Challenge challenge, boolean afresh) {
        return call(() -> new AuthenticationRequest.Builder(
                        ResponseType.CODE, new Scope("openid", "email", "profile"), clientId(), callback())
                .endpointURI(describe().endpoints().getAuthorizationEndpointURI())
                .state(new State(challenge.state()))
                .nonce(new Nonce(challenge.nonce()))
                .codeChallenge(new CodeVerifier(challenge.verifier()), CodeChallengeMethod.S256)
                .prompt(afresh ? new Prompt(Prompt.Type.LOGIN) : null)
                .build()
                .toURI());
    }

    Vouched redeem(String code, Challenge challenge) {
        return call(() -> {
            Described provider = describe();
            URI endpoint = provider.endpoints().getTokenEndpointURI();
            var grant = new AuthorizationCodeGrant(
                    new AuthorizationCode(code), callback(), new CodeVerifier(challenge.verifier()));
            HTTPRequest request = settings.find(Setting.OIDC_CLIENT_SECRET)
                    .map(secret -> new TokenRequest.Builder(
                            endpoint, new ClientSecretBasic(clientId(), new Secret(secret)), grant))
                    .orElseGet(() -> new TokenRequest.Builder(endpoint, clientId(), grant))
                    .build()
                    .toHTTPRequest();
            TokenResponse answer = OIDCTokenResponseParser.parse(send(request));
            if (!(answer instanceof OIDCTokenResponse tokens)
                    || tokens.getOIDCTokens().getIDToken() == null) {
                throw new BadJOSEException(
                        answer.indicatesSuccess()
                                ? "it sent no ID token"
                                : "it answered "
                                        + answer.toErrorResponse()
                                                .getErrorObject()
                                                .getCode());
            }
            JWT idToken = tokens.getOIDCTokens().getIDToken();
            URI logOut = provider.endpoints().getEndSessionEndpointURI();
            IDTokenClaimsSet claims = provider.validator().validate(idToken, new Nonce(challenge.nonce()));
            Optional<ClaimsSet> userInfo = userInfoOf(
                    claims,
                    provider.endpoints().getUserInfoEndpointURI(),
                    tokens.getOIDCTokens().getAccessToken());
            return new Vouched(
                    OutsidePerson.of(claims, userInfo.orElse(claims), settings.get(Setting.OIDC_TRUST_EMAIL)),
                    userInfo.isPresent(),
                    logOut == null
                            ? null
                            : new LogoutRequest(logOut, idToken, URI.create(settings.publicUrl() + "/"), null).toURI());
        });
    }

    /** A provider may keep the name and the address out of the ID token (OpenID Connect Core 5.4). Empty if it does not answer, which stops no login that works without. */
    private Optional<ClaimsSet> userInfoOf(IDTokenClaimsSet claims, @Nullable URI endpoint, AccessToken token)
            throws BadJOSEException {
        if (endpoint == null
                || Stream.of("name", "email", "email_verified").allMatch(claim -> claims.getClaim(claim) != null)) {
            return Optional.of(claims);
        }
        try {
            UserInfo told = UserInfoSuccessResponse.parse(send(new UserInfoRequest(endpoint, token).toHTTPRequest()))
                    .getUserInfo();
            if (told == null) {
                throw new GeneralException("it is not plain JSON");
            } else if (!told.getSubject().equals(claims.getSubject())) {
                throw new BadJOSEException("its UserInfo is about another subject");
            }
            return Optional.of(told);
        } catch (IOException | GeneralException failure) {
            LOG.warning(() -> "The identity provider's UserInfo cannot be read: " + Causes.summary(failure));
            return Optional.empty();
        }
    }

    static Refusal unavailable() {
        return Refusal.of(RefusalCode.PROVIDER_UNAVAILABLE).retryAfter(Duration.ofSeconds(30));
    }

    private HTTPResponse send(HTTPRequest request) throws IOException {
        request.setConnectTimeout(timeout());
        request.setReadTimeout(timeout());
        request.setFollowRedirects(false);
        return request.send();
    }

    /** A provider without keys of its own signs with the client's secret (OpenID Connect Core 10.1). */
    private JWSKeySelector<SecurityContext> selectorOf(JWKSource<SecurityContext> keys) {
        var published = new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys);
        return (header, context) -> JWSAlgorithm.Family.HMAC_SHA.contains(header.getAlgorithm())
                ? settings.find(Setting.OIDC_CLIENT_SECRET).stream()
                        .map(secret -> new SecretKeySpec(secret.getBytes(UTF_8), "HMAC"))
                        .toList()
                : published.selectJWSKeys(header, context);
    }

    /** The keys are fetched again whenever a token names one that is not known. Tokens come only from the provider, so that needs no limit. */
    private Described describe() throws IOException, GeneralException {
        Described known = described;
        if (known == null || known.stale().passed()) {
            var issuer = new Issuer(settings.get(Setting.OIDC_ISSUER));
            OIDCProviderMetadata endpoints = OIDCProviderMetadata.resolve(issuer, timeout(), timeout());
            JWKSource<SecurityContext> keys = JWKSourceBuilder.create(
                            endpoints.getJWKSetURI().toURL(),
                            new DefaultResourceRetriever(timeout(), timeout(), LARGEST_KEY_SET))
                    .refreshAheadCache(false)
                    .rateLimited(false)
                    .build();
            known = new Described(
                    endpoints,
                    new IDTokenValidator(issuer, clientId(), selectorOf(keys), null),
                    Deadline.in(DESCRIPTION_KEPT));
            described = known;
        }
        return known;
    }

    private <T> T call(Call<T> call) {
        return workloads.run(Workload.PARTNERS, () -> {
            try {
                return call.make();
            } catch (BadJOSEException wrong) {
                LOG.warning(() -> "A login through the identity provider was refused: " + wrong.getMessage());
                throw SingleSignOn.failed();
            } catch (IOException | GeneralException | JOSEException failure) {
                LOG.warning(() -> "The identity provider cannot be used: " + Causes.summary(failure));
                throw unavailable();
            }
        });
    }

    private ClientID clientId() {
        return new ClientID(settings.get(Setting.OIDC_CLIENT_ID));
    }

    private URI callback() {
        return URI.create(settings.publicUrl() + SingleSignOn.CALLBACK);
    }

    private int timeout() {
        return Ints.saturatedCast(settings.get(Setting.PARTNER_TIMEOUT).toMillis());
    }
}
