package io.muster.people.account.sso;

import com.google.common.base.CharMatcher;
import com.nimbusds.openid.connect.sdk.claims.ClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the identity provider says about somebody. {@code verified} means that it vouches for the address. */
record OutsidePerson(
        String issuer,
        String subject,
        String name,
        @Nullable Contact address,
        boolean verified) {
    /** A verification counts only for the address beside which it stands. With {@code trusted}, every address is verified. */
    static OutsidePerson of(IDTokenClaimsSet token, ClaimsSet userInfo, boolean trusted) {
        List<ClaimsSet> both = List.of(userInfo, token);
        Optional<Contact> address =
                both.stream().flatMap(OutsidePerson::addressIn).findFirst();
        return new OutsidePerson(
                token.getIssuer().getValue(),
                token.getSubject().getValue(),
                Stream.of("name", "preferred_username", "email", "sub")
                        .flatMap(claim -> both.stream().map(claims -> Texts.tidy(claims.getStringClaim(claim))))
                        .map(text ->
                                Texts.tidy(CharMatcher.javaIsoControl().replaceFrom(Texts.shorten(text, 200), ' ')))
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .orElseThrow(SingleSignOn::failed),
                address.orElse(null),
                address.isPresent()
                        && (trusted
                                || both.stream()
                                        .filter(OutsidePerson::verifies)
                                        .flatMap(OutsidePerson::addressIn)
                                        .anyMatch(verified -> verified.key()
                                                .equals(address.get().key()))));
    }

    Optional<Contact> verifiedAddress() {
        return verified ? Optional.ofNullable(address) : Optional.empty();
    }

    private static Stream<Contact> addressIn(ClaimsSet claims) {
        return Stream.ofNullable(claims.getStringClaim("email"))
                .map(Texts::address)
                .filter(email -> email.matches(Texts.EMAIL))
                .map(Contact::new);
    }

    /** Entra ID says it as {@code xms_edov}, and Cognito as a string. */
    private static boolean verifies(ClaimsSet claims) {
        return Stream.of("email_verified", "xms_edov")
                .anyMatch(claim -> String.valueOf(claims.getClaim(claim)).equals("true"));
    }
}
