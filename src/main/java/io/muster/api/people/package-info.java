/** The routes for members, their ways in, and what they are told. */
@NullMarked
package io.muster.api.people;

import org.jspecify.annotations.NullMarked;
