package io.muster.web.admin.pay;

import io.muster.money.payrun.PayQueries;
import io.muster.money.payrun.PayeeNames;
import io.muster.people.organization.Feature;
import io.muster.platform.Page;
import io.muster.platform.Right;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import io.muster.web.admin.PartOf;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Workers' queries about their pay, to answer. */
@Named
@ViewScoped
@AdminView("/admin/queries")
@PartOf(Feature.PAY)
@OpenTo(Right.MONEY)
public class QueriesPage extends OrganizationPage {

    /** What is typed beside one query. */
    public static final class AnswerForm extends Form {
        public String answer = "";
    }

    private final Map<Long, AnswerForm> answers = new HashMap<>();
    private Map<Long, String> called = Map.of();
    private boolean all;

    @Inject
    PayQueries queries;

    @Inject
    PayeeNames names;

    private final Pager<PayQueries.PayQuery> list = pager(paging -> {
        Page<PayQueries.PayQuery> page = queries.list(caller(), organizationId, !all, paging);
        called = names.of(
                organizationId,
                page.items().stream().map(PayQueries.PayQuery::workerId).collect(Collectors.toSet()));
        return page;
    });

    @Override
    protected void prepare(Fields address) {
        all = address.flag("all");
    }

    public void answer(long id) {
        // Beside a field, the complaint could land in another query's row.
        if (answerTo(id).answer.isBlank() || answerTo(id).answer.length() > 500) {
            say(FacesMessage.SEVERITY_ERROR, texts.of("typeAnAnswer"));
            return;
        }
        queries.answer(caller(), organizationId, id, new PayQueries.QueryAnswer(answerTo(id).answer));
        done(texts.of("told", 1));
    }

    public AnswerForm answerTo(long id) {
        return answers.computeIfAbsent(id, any -> new AnswerForm());
    }

    public String nameOf(long workerId) {
        return called.getOrDefault(workerId, "");
    }

    public boolean all() {
        return all;
    }

    public Pager<PayQueries.PayQuery> list() {
        return list;
    }
}
