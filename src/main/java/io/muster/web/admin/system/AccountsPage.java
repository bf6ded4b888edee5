package io.muster.web.admin.system;

import io.muster.people.account.Accounts;
import io.muster.people.account.NewAccount;
import io.muster.people.account.Profile;
import io.muster.platform.text.Language;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Optional;

/** Finds and creates accounts. */
@Named
@ViewScoped
@AdminView("/admin/system/accounts")
public class AccountsPage extends SystemPage {
    static final class AccountForm extends Form {
        public String email = "";
        public String phone = "";
        public String name = "";
        public String password = "";
        public Language language = Language.ENGLISH;
    }

    final AccountForm form = new AccountForm();
    private final ClaimWarning claims = new ClaimWarning();

    @Inject
    Accounts accounts;

    private final Pager<Profile> list = pager(paging -> accounts.search(caller(), search(), paging));
    private final Pager<Profile> administrators = pager(paging -> accounts.administrators(caller(), paging));

    public void create() {
        Optional<String> warning =
                claims.about(typed -> accounts.claimantOf(caller(), typed, 0), form.phone, form.email, texts);
        if (warning.isPresent()) {
            say(FacesMessage.SEVERITY_WARN, warning.get());
            return;
        }
        Profile made = accounts.create(
                caller(), new NewAccount(form.email, form.phone, form.name, Form.orNull(form.password), form.language));
        doneAt("/admin/system/account?id=" + made.id(), "created");
    }

    public boolean administers(long id) {
        return administrators.items().stream().anyMatch(account -> account.id() == id);
    }

    public Pager<Profile> list() {
        return list;
    }
}
