/** What the workers' site and the admin pages share: the visitor, texts, formats and form values. */
@NullMarked
package io.muster.web;

import org.jspecify.annotations.NullMarked;
