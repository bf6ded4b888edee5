/** Employers, agencies and events, and which accounts belong to them. */
@NullMarked
package io.muster.people.organization;

import org.jspecify.annotations.NullMarked;
