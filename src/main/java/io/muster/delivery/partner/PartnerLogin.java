package io.muster.delivery.partner;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** How to get a token from a partner. docs/integrating/partners.md describes the fields. */
public record PartnerLogin(
        @NotNull @PartnerName String environment,
        @NotNull @PartnerName String service,
        @PathOnHost @Nullable String tokenPath,
        @NotNull Grant grant,
        @Size(max = 4000) @Nullable String clientId,
        @Size(max = 4000) @Nullable String clientSecret,
        @Nullable ClientAuth clientAuth,
        @Size(max = 4000) @Nullable String scope,
        @Size(max = 16_000) @Nullable String refreshToken,
        @Size(max = 4000) @Nullable String username,
        @Size(max = 4000) @Nullable String password,
        @PartnerName @Nullable String usernameField,
        @PartnerName @Nullable String passwordField,

        @Pattern(regexp = "/.{0,200}", message = "must be a JSON pointer, such as /data/token") @Nullable
        String tokenPointer,

        @PathOnHost @Nullable String checkPath,
        @Min(1) @Max(31_536_000) @Nullable Integer maxAgeSeconds) {

    /** The kinds of login. */
    public enum Grant {
        @JsonProperty("client_credentials")
        CLIENT_CREDENTIALS,
        @JsonProperty("refresh_token")
        REFRESH_TOKEN,
        @JsonProperty("login")
        LOGIN,
        /** An id and a secret that go with each of Muster's own calls. There is no token. */
        @JsonProperty("key")
        KEY
    }

    /** Where an OAuth client's id and secret go. */
    public enum ClientAuth {
        @JsonProperty("basic")
        BASIC,
        @JsonProperty("body")
        BODY
    }

    HostKey host() {
        return new HostKey(environment, service);
    }

    void check(Inputs inputs) {
        inputs.check(this);
        if (grant != Grant.KEY) {
            require("tokenPath", tokenPath);
        }
        switch (grant) {
            case CLIENT_CREDENTIALS, KEY -> {
                require("clientId", clientId);
                require("clientSecret", clientSecret);
            }
            case REFRESH_TOKEN -> {
                require("clientId", clientId);
                require("refreshToken", refreshToken);
            }
            case LOGIN -> {
                require("username", username == null ? clientId : username);
                require("password", password == null ? clientSecret : password);
            }
        }
    }

    @Override
    public String toString() {
        return "a login for " + host().inWords();
    }

    private void require(String field, @Nullable String value) {
        if (value == null || value.isEmpty()) {
            throw Refusal.invalid(field, "must be given for the grant " + Json.write(grant));
        }
    }
}
