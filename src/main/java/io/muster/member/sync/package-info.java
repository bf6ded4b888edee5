/** Members as another system keeps them. */
@NullMarked
package io.muster.member.sync;

import org.jspecify.annotations.NullMarked;
