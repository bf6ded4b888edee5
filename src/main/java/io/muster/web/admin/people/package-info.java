/** An organization's members, questions, rules and qualifications. */
@NullMarked
package io.muster.web.admin.people;

import org.jspecify.annotations.NullMarked;
