package io.muster.staffing.eligibility;

import com.google.common.collect.SetMultimap;

/** By job, the workers whom its client does not want. */
public record ClientWishes(SetMultimap<Long, Long> unwanted) {}
