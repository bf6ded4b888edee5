package io.muster.web.site.account;

import io.muster.money.payrun.Balances;
import io.muster.people.account.Accounts;
import io.muster.people.account.Anonymisation;
import io.muster.people.account.ApiTokens;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.PasswordChanges;
import io.muster.people.account.Preferences;
import io.muster.people.account.Tokens;
import io.muster.people.account.sso.Identities;
import io.muster.people.account.sso.SingleSignOn;
import io.muster.people.privacy.PersonalData;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.web.Cookies;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.time.Duration;
import java.util.Map;

/** A person's own name, language, password, API tokens and data. */
@WebServlet(urlPatterns = "/account", asyncSupported = true)
@Lane(value = Workload.PASSWORDS, only = "/account?password")
@Lane(value = Workload.EXPORTS, only = "/account?export")
public class AccountPage extends SitePage {
    @Inject
    ClientAddress client;

    @Inject
    Accounts accounts;

    @Inject
    PasswordChanges passwords;

    @Inject
    ApiTokens apiTokens;

    @Inject
    Tokens tokens;

    @Inject
    PersonalData personalData;

    @Inject
    Cookies cookies;

    @Inject
    Balances balances;

    @Inject
    SingleSignOn sso;

    @Inject
    Identities identities;

    @Inject
    ListedAccounts listed;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        return new PageResponse.View(
                "account",
                Map.of(
                        "profile",
                        accounts.get(caller, caller.accountId()),
                        "balances",
                        balances.of(caller, caller.accountId()),
                        "provider",
                        sso.name(),
                        "identities",
                        identities.of(caller, caller.accountId()),
                        "hasPassword",
                        listed.hasPassword(caller.accountId()),
                        "apiTokens",
                        Paging.all(page -> tokens.list(caller, caller.accountId(), page))
                                .filter(token -> token.kind().equals("API"))
                                .toList()));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        Fields form = exchange.fields();
        String action = form.text("action");
        switch (action) {
            case "profile" -> {
                Language language = Language.preferredIn(form.text("language"));
                accounts.edit(caller, before -> new Preferences(form.text("name"), language));
                cookies.write(exchange.response(), Cookies.Kind.LANGUAGE, language.tag(), Cookies.LONG);
            }
            case "password" ->
                passwords.change(
                        caller,
                        client.get(),
                        new PasswordChanges.PasswordChange(form.text("currentPassword"), form.text("newPassword")));
            case "revokeToken" -> tokens.revoke(caller, caller.accountId(), form.id("id"));
            case "disconnected" -> identities.remove(caller, caller.accountId(), form.id("id"));
            case "revokeTokens" -> apiTokens.revokeAll(caller, caller.accountId());
            case "export" -> {
                return new PageResponse.Download(
                        "muster-account.json", Json.write(personalData.export(caller, caller.accountId())));
            }
            case "anonymise" -> {
                personalData.anonymise(
                        caller, caller.accountId(), new Anonymisation.AddressCheck(form.text("email"), null));
                cookies.write(exchange.response(), Cookies.Kind.LOGIN, "", Duration.ZERO);
                return new PageResponse.Redirect(Redirects.noting("/", action));
            }
            default -> throw Refusal.notFound("action", action);
        }
        return new PageResponse.Redirect(Redirects.noting("/account", action));
    }
}
