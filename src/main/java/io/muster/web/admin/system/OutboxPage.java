package io.muster.web.admin.system;

import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.Pager;
import org.jspecify.annotations.Nullable;

/** One kind of message in the outbox, newest first. */
public abstract class OutboxPage extends SystemPage {
    static final class FilterForm extends Form {
        public @Nullable OutboxState state;
        public String recipient = "";
    }

    final FilterForm form = new FilterForm();
    private @Nullable OutboxEntry opened;
    private @Nullable String content;
    private final Pager<OutboxEntry> list = pager(paging -> entries(form.state, paging));

    abstract Page<OutboxEntry> entries(@Nullable OutboxState state, Paging paging);

    abstract @Nullable String contentOf(long id);

    abstract void sendAgain(long id);

    abstract void delete(long id);

    abstract Affected sendFailedAgain();

    abstract Affected deleteFailed();

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        form.state = address.parse("state", OutboxState::valueOf).orElse(null);
    }

    @Override
    protected void refresh() {
        opened = null;
        super.refresh();
    }

    public void read(OutboxEntry entry) {
        content = contentOf(entry.id());
        opened = entry;
    }

    public void retry(long id) {
        sendAgain(id);
        done(texts.of(retryNote(), 1));
    }

    public void retryFailed() {
        done(texts.of(retryNote(), sendFailedAgain().count()));
    }

    public void dismiss(long id) {
        delete(id);
        done(texts.of("dismissed", 1));
    }

    public void dismissFailed() {
        done(texts.of("dismissed", deleteFailed().count()));
    }

    public boolean anyFailed() {
        return list.items().stream().anyMatch(entry -> entry.state() == OutboxState.FAILED);
    }

    String retryNote() {
        return "retried";
    }

    public Pager<OutboxEntry> list() {
        return list;
    }

    public @Nullable OutboxEntry opened() {
        return opened;
    }

    public @Nullable String content() {
        return content;
    }
}
