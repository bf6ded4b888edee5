package io.muster.web.admin;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.organization.Feature;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workloads;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.PageTexts;
import io.muster.web.Redirects;
import io.muster.web.Visit;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The bean of one view. A refusal that an action throws is shown by {@link RefusalActionListener}. */
public abstract class AdminPage implements Serializable {
    static final class SearchForm extends Form {
        public String search = "";
    }

    final SearchForm searchForm = new SearchForm();
    private static final String NAME = "page";

    private final List<Pager<?>> pagers = new ArrayList<>();

    /** Counts the actions that have changed something. A form with an older count comes from a browser that missed an answer. */
    private int edition;

    /** The organization that it was opened for. */
    private @Nullable Long ownerId;

    @Inject
    protected CurrentOrganization currentOrganization;

    @Inject
    protected OrganizationNames organizationNames;

    @Inject
    protected Visit visit;

    @Inject
    protected PageTexts texts;

    /** The view's action. Whatever it refuses, nothing of the page is drawn. */
    public void open() {
        Workloads.requireTurn();
        visit.language();
        prepare(Fields.of(request()));
        ownerId = currentOrganization.organizationId().orElse(0L);

        present();
        if (!Menu.existsFor(owner(), getClass())) {
            goTo(Redirects.noting("/admin", "featureOff"));
            return;
        }
        refresh();
        FacesContext.getCurrentInstance().getViewRoot().getViewMap().put(NAME, this);
    }

    public boolean uses(Feature feature) {
        return owner().uses(feature);
    }

    /** What the links to the other tabs pass on. */
    public String tabQuery() {
        return "";
    }

    /** From now on the request has its organization's look, zone and words. */
    void present() {
        visit.showFor(owner());
    }

    protected Masthead owner() {
        long id =
                ownerId != null ? ownerId : currentOrganization.organizationId().orElse(0L);
        return id == 0 ? Masthead.NONE : organizationNames.masthead(id);
    }

    public int edition() {
        return edition;
    }

    /** What the form of the tag {@code m:search} holds. */
    protected String search() {
        return searchForm.search;
    }

    /** What the last action has to say about the whole page. */
    public List<FacesMessage> notes() {
        return FacesContext.getCurrentInstance().getMessageList(null);
    }

    /** Shows the lists from their start, as the form now narrows them. */
    public void filter() {
        pagers.forEach(Pager::rewind);
        refresh();
    }

    /** Once, with the parameters of the page's address. */
    protected void prepare(Fields address) {}

    /** Reads again what the page shows, at its opening and after each action. */
    protected void refresh() {
        pagers.forEach(Pager::load);
    }

    protected <T> Pager<T> pager(Function<Paging, Page<T>> list) {
        return pager(50, list);
    }

    protected <T> Pager<T> pager(int rows, Function<Paging, Page<T>> list) {
        var pager = new Pager<>(rows, list);
        pagers.add(pager);
        return pager;
    }

    /** The one that opens this page. */
    protected Right right() {
        return Menu.rightFor(getClass());
    }

    protected Caller caller() {
        return visit.caller();
    }

    /** All that is wrong, in one piece. */
    protected String sentenceFor(Refusal refusal) {
        PageTexts.Complaint complaint = texts.explain(refusal);
        return requireNonNullElse(
                complaint.above(), String.join(" ", complaint.beside().values()));
    }

    /** Says that the action worked, and shows its result. */
    protected void done(String text) {
        edition++;
        say(FacesMessage.SEVERITY_INFO, text);
        refresh();
    }

    /** For an action that changes only the form. A browser that misses the answer must not go on with the old one. */
    protected void reshaped() {
        edition++;
    }

    /** Shows something that must be read before the action is taken. The second click of a double click then does not take it. */
    protected void askAgain(String text) {
        edition++;
        say(FacesMessage.SEVERITY_WARN, text);
    }

    /** Says why nothing was done, or what else the reader should know. */
    protected static void say(FacesMessage.Severity severity, String text) {
        FacesContext.getCurrentInstance().addMessage(null, new FacesMessage(severity, text, text));
    }

    /** Leaves the page after an action that changed something, and says so on the next. */
    protected void doneAt(String address, String note) {
        edition++;
        goTo(Redirects.noting(address, note));
    }

    protected static void goTo(String address) {
        FacesContext context = FacesContext.getCurrentInstance();
        try {
            Redirects.send(request(), response(), address);
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
        context.responseComplete();
    }

    /** Pressed again after a lost answer, a button would act twice, or on a row that has taken the place of the one that was seen. */
    static boolean missedAnAnswer(FacesContext context) {
        String seen = request().getParameter("edition");
        return current(context)
                .filter(page -> !String.valueOf(page.edition).equals(seen))
                .isPresent();
    }

    static Optional<AdminPage> current(FacesContext context) {
        return Optional.ofNullable(
                (AdminPage) context.getViewRoot().getViewMap().get(NAME));
    }

    protected static HttpServletRequest request() {
        return (HttpServletRequest)
                FacesContext.getCurrentInstance().getExternalContext().getRequest();
    }

    static HttpServletResponse response() {
        return (HttpServletResponse)
                FacesContext.getCurrentInstance().getExternalContext().getResponse();
    }
}
