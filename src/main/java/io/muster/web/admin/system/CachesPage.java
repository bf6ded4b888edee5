package io.muster.web.admin.system;

import io.muster.cache.CacheStatistics;
import io.muster.cache.Caches;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** This node's hit rates and hot keys. */
@Named
@ViewScoped
@AdminView("/admin/system/caches")
public class CachesPage extends SystemPage {
    /** A hot key of one cache. */
    public record HotKeyRow(String cache, String key, long reads, boolean absent) {}

    @Inject
    Caches caches;

    private final Pager<CacheStatistics> list = pager(paging -> caches.statistics(caller(), paging));

    public void evict(String cache, String key) {
        caches.evict(caller(), cache, key);
        done(texts.of("done.evicted"));
    }

    public void evictAll() {
        caches.evictAll(caller());
        done(texts.of("done.evicted"));
    }

    /** The share of answers that needed no query. */
    public String hitRate(CacheStatistics cache) {
        long hits = cache.localHits() + cache.sharedHits() + cache.bloomRejections() + cache.rangeRejections();
        return hits + cache.loads() == 0 ? "–" : 100 * hits / (hits + cache.loads()) + " %";
    }

    public List<HotKeyRow> hottest() {
        return list.items().stream()
                .flatMap(cache -> Stream.concat(
                        cache.hottest().stream().map(hot -> new HotKeyRow(cache.name(), hot.key(), hot.reads(), false)),
                        cache.hottestAbsent().stream()
                                .map(hot -> new HotKeyRow(cache.name(), hot.key(), hot.reads(), true))))
                .sorted(Comparator.comparing(HotKeyRow::reads).reversed())
                .limit(20)
                .toList();
    }

    public Pager<CacheStatistics> list() {
        return list;
    }
}
