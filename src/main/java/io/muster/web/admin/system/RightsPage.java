package io.muster.web.admin.system;

import io.muster.account.Accounts;
import io.muster.account.Anonymisation;
import io.muster.account.Appointments;
import io.muster.account.Profile;
import io.muster.account.Tokens;
import io.muster.exchange.PersonalData;
import io.muster.organization.Organizations;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.admin.CurrentOrganization;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One account's roles and tokens, and its erasure. */
@Named
@ViewScoped
public class RightsPage extends SystemPage {
    private long id;
    private boolean administrator;
    private List<Organizations.OrganizationDetails> coordinated = List.of();
    private String secret = "";

    @Inject
    Appointments appointments;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    Tokens tokens;

    @Inject
    PersonalData personalData;

    @Inject
    CurrentOrganization currentOrganization;

    private long deskId;
    private String deskName = "";
    private final Pager<Tokens.TokenDetails> list = pager(paging -> tokens.list(caller(), id, paging));

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        id = address.id("id");
        deskId = currentOrganization.organizationId().orElse(0L);
        deskName = currentOrganization.name();
    }

    @Override
    protected void refresh() {
        secret = "";
        administrator = accounts.isAdministrator(caller(), id);
        coordinated = organizations.tiesOf(caller(), id).stream()
                .filter(tie -> tie.role().equals("coordinator"))
                .map(tie -> organizations.get(tie.organizationId()))
                .toList();
        super.refresh();
    }

    public void administer(boolean appointed) {
        appointments.setAdministrator(caller(), id, appointed);
        if (id == caller().accountId() && !appointed) {
            goTo("/");
        } else {
            done(words.of("done.saved"));
        }
    }

    public void coordinate(long organizationId, boolean appointed) {
        appointments.setCoordinator(caller(), organizationId, id, appointed);
        done(words.of("done.saved"));
    }

    public void createToken() {
        String token = tokens.create(
                        caller(), id, new Tokens.TokenRequest(form.text("name"), Texts.tidyOrNull(form.text("scope"))))
                .token();
        form.clear("name", "scope");
        done(words.of("done.created"));
        secret = token;
    }

    public void revoke(long tokenId) {
        tokens.revoke(caller(), id, tokenId);
        done(words.of("done.revokeToken"));
    }

    public void anonymise() {
        personalData.anonymise(caller(), id, new Anonymisation.AddressCheck(form.text("email")));
        form.clear("email");
        done(words.of("done.anonymise"));
    }

    public Profile account() {
        return accounts.get(caller(), id);
    }

    public boolean administrator() {
        return administrator;
    }

    public List<Organizations.OrganizationDetails> coordinated() {
        return coordinated;
    }

    /** The chosen organization, if the account does not coordinate it yet. */
    public Organizations.@Nullable OrganizationDetails offered() {
        var chosen = new Organizations.OrganizationDetails(deskId, deskName);
        return deskId == 0 || coordinated.contains(chosen) ? null : chosen;
    }

    /** A new token, until the next action. */
    public String secret() {
        return secret;
    }

    public Pager<Tokens.TokenDetails> list() {
        return list;
    }
}
