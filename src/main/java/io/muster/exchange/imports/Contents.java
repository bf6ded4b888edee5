package io.muster.exchange.imports;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds.
 *
 * @param dayZero the day that its serial dates count from
 * @param guessedEncoding set if its letters rest on a guess
 */
record Contents(Table table, LocalDate dayZero, @Nullable String guessedEncoding) {}
