package io.muster.web.admin;

import io.muster.people.account.ApiTokens;
import io.muster.people.account.Tokens;
import io.muster.platform.Paging;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** A coordinator's tokens for one organization, which another system can have in place of their own rights. */
@Named
@ViewScoped
@AdminView("/admin/tokens")
public class TokensPage extends OrganizationPage {
    NewTokenForm form = new NewTokenForm();
    private List<Tokens.TokenDetails> own = List.of();
    private String secret = "";

    @Inject
    ApiTokens apiTokens;

    @Inject
    Tokens tokens;

    @Override
    protected void refresh() {
        secret = "";
        own = Paging.all(page -> tokens.list(caller(), caller().accountId(), page))
                .filter(token -> scope().equals(token.scope()))
                .toList();
    }

    public void create() {
        String token = apiTokens
                .create(caller(), caller().accountId(), form.request(scope()))
                .token();
        form = new NewTokenForm();
        done(texts.of("done.created"));
        secret = token;
    }

    public void revoke(long tokenId) {
        tokens.revoke(caller(), caller().accountId(), tokenId);
        done(texts.of("done.revokeToken"));
    }

    public List<Tokens.TokenDetails> own() {
        return own;
    }

    /** A new token, until the next action. */
    public String secret() {
        return secret;
    }

    public String scope() {
        return "organization:" + organizationId;
    }
}
