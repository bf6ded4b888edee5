package io.muster.cache;

import java.util.List;

/**
 * One cache on one node, since the node started.
 *
 * @param absentHits those of the local and shared hits that found a key to be absent
 * @param rangeRejections ids below 1 or far above the highest
 * @param loads queries, each for one key or many
 */
public record CacheStatistics(
        String name,
        long size,
        long localHits,
        long sharedHits,
        long absentHits,
        long bloomRejections,
        long rangeRejections,
        long loads,
        double loadSeconds,
        List<HotKey> hottest,
        List<HotKey> hottestAbsent) {
    /** A key, and its reads in the last one to two minutes. */
    public record HotKey(String key, long reads) {}
}
