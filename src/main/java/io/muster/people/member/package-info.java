/** An organization's members: roles, tags, answers, qualifications, blocks and login links. */
@NullMarked
@OwnsTables({
    "member",
    "member_history",
    "erased_member",
    "question",
    "answer",
    "unique_answer",
    "member_tag",
    "login_link"
})
package io.muster.people.member;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
