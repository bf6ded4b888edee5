package io.muster.web.admin;

import io.muster.platform.Page;
import io.muster.platform.Paging;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One page of a list at a time, read from the database by cursor. */
public final class Pager<T> {
    private final int rows;

    private final Function<Paging, Page<T>> list;
    private final Deque<String> cursors = new ArrayDeque<>();
    private Page<T> page = new Page<>(List.of(), null);

    Pager(int rows, Function<Paging, Page<T>> list) {
        this.rows = rows;
        this.list = list;
    }

    /** As they were last drawn, so that a row's button means the row that the user saw. */
    public List<T> items() {
        return page.items();
    }

    public boolean hasPrevious() {
        return !cursors.isEmpty();
    }

    public boolean hasNext() {
        return page.next() != null;
    }

    public int number() {
        return cursors.size() + 1;
    }

    public void previous() {
        cursors.poll();
        load();
    }

    public void next() {
        Optional.ofNullable(page.next()).ifPresent(cursors::push);
        load();
    }

    void rewind() {
        cursors.clear();
    }

    void load() {
        page = list.apply(new Paging(rows, cursors.peek()));
    }
}
