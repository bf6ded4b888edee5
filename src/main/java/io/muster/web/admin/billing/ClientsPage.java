package io.muster.web.admin.billing;

import io.muster.money.billing.SignOffs;
import io.muster.people.client.Client;
import io.muster.people.client.ClientDraft;
import io.muster.people.client.Clients;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.order.Orders;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The clients, and their orders and disputes that wait for an answer. */
@Named
@ViewScoped
@AdminView("/admin/clients")
@PartOf(Feature.CLIENTS)
@OpenTo(Right.WAGES)
public class ClientsPage extends OrganizationPage {

    static final class NameForm extends Form {
        public String name = "";
    }

    /** Why an order is declined. */
    public static final class AnswerForm extends Form {
        public String answer = "";
    }

    final NameForm form = new NameForm();
    private final Map<Long, AnswerForm> answers = new HashMap<>();

    /** {@code model} is the job whose terms it would get. */
    public record Asked(Orders.Order order, @Nullable JobDetails model) {}

    private List<Client> all = List.of();
    private List<SignOffs.Dispute> disputes = List.of();

    @Inject
    Clients clients;

    @Inject
    Orders orders;

    @Inject
    SignOffs signOffs;

    private final Pager<Asked> asked = pagerWith(
            Right.PAY_TERMS,
            paging -> orders.open(caller(), organizationId, paging)
                    .map(order -> new Asked(order, orders.modelFor(order).orElse(null))));

    @Override
    protected void refresh() {
        all = clients.list(caller(), organizationId);
        disputes = signOffs.disputes(caller(), organizationId);
        super.refresh();
    }

    public void create() {
        doneAt(
                addressOf(
                        "client",
                        clients.create(caller(), organizationId, ClientDraft.of(form.name))
                                .id()),
                "created");
    }

    public void accept(long id) {
        doneAt("/admin/job?id=" + orders.accept(caller(), organizationId, id).jobId(), "created");
    }

    public void decline(long id) {
        orders.decline(caller(), organizationId, id, new Orders.OrderAnswer(answerTo(id).answer));
        done(texts.of("order.DECLINED"));
    }

    public AnswerForm answerTo(long id) {
        return answers.computeIfAbsent(id, any -> new AnswerForm());
    }

    public List<Client> all() {
        return all;
    }

    public List<SignOffs.Dispute> disputes() {
        return disputes;
    }

    public Pager<Asked> asked() {
        return asked;
    }
}
