package io.muster.web.admin.system;

import static java.util.Objects.requireNonNull;

import io.muster.money.payrun.Balances;
import io.muster.people.account.AccountEdits;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.account.Anonymisation;
import io.muster.people.account.ApiTokens;
import io.muster.people.account.Channels;
import io.muster.people.account.Contacts;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.people.account.factor.SecondFactors;
import io.muster.people.member.LoginLinks;
import io.muster.people.organization.Organizations;
import io.muster.people.privacy.PersonalData;
import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.NewTokenForm;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One account's name and address, its roles and tokens, and its erasure. */
@Named
@ViewScoped
@AdminView("/admin/system/account")
public class AccountAdminPage extends SystemPage {
    static final class DetailsForm extends Form {
        public String name = "";
        public String email = "";
        public String phone = "";
    }

    final DetailsForm details = new DetailsForm();

    static final class RoleForm extends Form {
        public @Nullable Long organizationId;
    }

    final RoleForm roleForm = new RoleForm();

    NewTokenForm tokenForm = new NewTokenForm();

    static final class ErasureForm extends Form {
        public String email = "";
    }

    final ErasureForm erasureForm = new ErasureForm();

    private List<Balances.Balance> balances = List.of();
    private long id;
    private boolean administrator;
    private boolean secondFactor;
    private List<Organizations.OrganizationDetails> coordinated = List.of();
    private String secret = "";
    private String link = "";
    private final ClaimWarning claims = new ClaimWarning();

    @Inject
    SecondFactors factors;

    @Inject
    Balances allBalances;

    @Inject
    AccountRoles accountRoles;

    @Inject
    Accounts accounts;

    @Inject
    AccountEdits edits;

    @Inject
    Organizations organizations;

    @Inject
    ApiTokens apiTokens;

    @Inject
    Tokens tokens;

    @Inject
    Contacts contacts;

    @Inject
    LoginLinks loginLinks;

    @Inject
    PersonalData personalData;

    @Inject
    PartnerOptions options;

    private @Nullable Profile shown;
    private final Pager<Tokens.TokenDetails> list = pager(paging -> tokens.list(caller(), id, paging));

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        id = address.id("id");
        roleForm.organizationId = currentOrganization.organizationId().orElse(null);
    }

    @Override
    protected void refresh() {
        secret = "";
        shown = account();
        details.forgetShown();
        details.follow(shown);
        link = "";
        administrator = accounts.isAdministrator(caller(), id);
        secondFactor = accounts.hasSecondFactor(id);
        coordinated = organizations.tiesOf(caller(), id).stream()
                .filter(tie -> tie.role().equals("coordinator"))
                .map(tie -> organizations.get(tie.organizationId()))
                .toList();
        balances = allBalances.of(caller(), account().id());
        super.refresh();
    }

    public void save() {
        Optional<String> warning =
                claims.about(typed -> accounts.claimantOf(caller(), typed, id), details.phone, details.email, texts);
        if (warning.isPresent()) {
            say(FacesMessage.SEVERITY_WARN, warning.get());
            return;
        }
        edits.edit(caller(), id, details.changes());
        done(texts.of("done.saved"));
    }

    /** For the address and the number that the page has shown. */
    public void vouch() {
        edits.edit(
                caller(),
                id,
                Json.parse(new byte[0])
                        .put("email", Texts.tidy(requireNonNull(shown).email()))
                        .put("phone", Texts.tidy(requireNonNull(shown).phone())));
        done(texts.of("done.saved"));
    }

    public void issueLink() {
        String url = loginLinks.issue(caller(), id).url();
        done(texts.of("done.created"));
        link = url;
    }

    /** A new login link, until the next action. */
    public String link() {
        return link;
    }

    public void disable(boolean disabled) {
        edits.edit(caller(), id, Json.parse(new byte[0]).put("disabled", disabled));
        if (id == caller().accountId() && disabled) {
            goTo("/");
        } else {
            done(texts.of(disabled ? "done.disabled" : "done.enabled"));
        }
    }

    public void appoint() {
        coordinate(
                Optional.ofNullable(roleForm.organizationId)
                        .orElseThrow(() -> Refusal.invalid("organizationId", "must be given")),
                true);
    }

    public void administer(boolean appointed) {
        accountRoles.setAdministrator(caller(), id, appointed);
        if (id == caller().accountId() && !appointed) {
            goTo("/");
        } else {
            done(texts.of("done.saved"));
        }
    }

    public void coordinate(long organizationId, boolean appointed) {
        accountRoles.setCoordinator(caller(), organizationId, id, appointed);
        done(texts.of("done.saved"));
    }

    public void createToken() {
        String token = apiTokens
                .create(caller(), id, tokenForm.request(Texts.tidyOrNull(tokenForm.scope)))
                .token();
        tokenForm = new NewTokenForm();
        done(texts.of("done.created"));
        secret = token;
    }

    public void revoke(long tokenId) {
        tokens.revoke(caller(), id, tokenId);
        done(texts.of("done.revokeToken"));
    }

    public void revokeAll() {
        apiTokens.revokeAll(caller(), id);
        done(texts.of("done.revokeTokens"));
    }

    public void anonymise() {
        personalData.anonymise(caller(), id, new Anonymisation.AddressCheck(erasureForm.email, null));
        erasureForm.email = "";
        done(texts.of("done.anonymise"));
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

    /** The organizations that the account does not coordinate yet. */
    public List<Option> offered() {
        return options.organizations().stream()
                .filter(option ->
                        coordinated.stream().noneMatch(own -> option.value().equals(String.valueOf(own.id()))))
                .toList();
    }

    public boolean unproven() {
        Channels channels = contacts.of(caller(), id);
        return (channels.email() != null && !channels.emailProven())
                || (channels.phone() != null && !channels.phoneProven());
    }

    public boolean erased() {
        return account().recipient().isGone();
    }

    /** A new token, until the next action. */
    public String secret() {
        return secret;
    }

    public Pager<Tokens.TokenDetails> list() {
        return list;
    }

    public List<Balances.Balance> balances() {
        return balances;
    }

    public boolean hasSecondFactor() {
        return secondFactor;
    }

    public void removeFactors() {
        factors.remove(caller(), id, null);
        done(texts.of("done.removed"));
    }
}
