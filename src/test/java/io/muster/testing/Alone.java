package io.muster.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a test or a class that needs the shared nodes to itself: it holds a lock or sets a trigger in their database, stops
 * one of their parts, sets their clock, counts what they all do, or needs their whole capacity for a rush.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
public @interface Alone {}
