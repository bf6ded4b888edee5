package io.muster.web.admin.billing;

import io.muster.people.client.Client;
import io.muster.people.client.ClientBars;
import io.muster.people.client.ClientLinks;
import io.muster.people.client.Clients;
import io.muster.people.member.Member;
import io.muster.people.member.MemberStatus;
import io.muster.people.organization.Feature;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One client: their terms, their links, and whom they do not want. */
@Named
@ViewScoped
@AdminView("/admin/client")
@PartOf(Feature.CLIENTS)
@OpenTo(Right.WAGES)
public class ClientPage extends OrganizationPage {
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class ClientForm extends Form {
        public String name = "";
        public String address = "";
        public @Nullable BigDecimal taxPercent;
        public boolean needsSignOff;
        public String currency = "";
        public @Nullable BigDecimal billingRate;
        public @Nullable BigDecimal billingShiftRate;
        public @Nullable BigDecimal billingPieceRate;
        public boolean billsPremiums;
        public @Nullable LocalDate billedElsewhereUntil;
    }

    final ClientForm form = new ClientForm();
    private long id;
    private String name = "";
    private String newLink = "";
    private List<ClientLinks.ClientLink> working = List.of();
    private List<ClientBars.Unwanted> unwanted = List.of();
    private List<Member> found = List.of();

    @Inject
    Clients clients;

    @Inject
    ClientLinks links;

    @Inject
    ClientBars bars;

    @Inject
    MemberSearch members;

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
    }

    @Override
    protected void refresh() {
        Client client = clients.get(caller(), organizationId, id);
        name = client.name();
        form.follow(client.draft());
        working = may(Right.MONEY) ? links.list(caller(), organizationId, id) : List.of();
        unwanted = may(Right.MEMBERS) ? bars.list(caller(), organizationId, id) : List.of();
        found = search().isBlank()
                ? List.of()
                : members
                        .list(
                                caller(),
                                organizationId,
                                MemberFilter.finding(search(), MemberStatus.ACTIVE),
                                null,
                                new Paging(10, null))
                        .items()
                        .stream()
                        .filter(member -> unwanted.stream().noneMatch(one -> one.accountId() == member.accountId()))
                        .toList();
    }

    public void save() {
        clients.edit(caller(), organizationId, id, form.changes());
        form.forgetShown();
        done(texts.of("done.saved"));
    }

    public void delete() {
        clients.delete(caller(), organizationId, id);
        doneAt("/admin/clients", "removed");
    }

    public void makeLink() {
        newLink = Objects.requireNonNull(links.create(caller(), organizationId, id, new ClientLinks.NewClientLink(null))
                .url());
        done(texts.of("done.created"));
    }

    public void revoke(long linkId) {
        links.revoke(caller(), organizationId, id, linkId);
        newLink = "";
        done(texts.of("done.removed"));
    }

    public void bar(long accountId, boolean barred) {
        bars.set(caller(), organizationId, id, accountId, barred);
        done(texts.of("done.saved"));
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public String newLink() {
        return newLink;
    }

    public List<ClientLinks.ClientLink> working() {
        return working;
    }

    public List<ClientBars.Unwanted> unwanted() {
        return unwanted;
    }

    public List<Member> found() {
        return found;
    }
}
