package io.muster.platform.http;

import com.google.common.base.Splitter;
import io.muster.platform.Precondition;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** The two ways in which a caller says that a record must be as they saw it. */
public final class Unchanged {
    private Unchanged() {}

    public static String entityTagOf(Precondition.Subject subject) {
        return '"' + Secrets.hash(Json.write(subject.editable())).substring(0, 16) + '"';
    }

    /** An {@code If-Match} header. A proxy that compresses makes a tag weak, so that mark does not count. */
    public static Precondition byTag(String header) {
        List<String> tags = Splitter.on(',').trimResults().splitToList(header.replace("W/", ""));
        return current -> tags.contains("*") || tags.contains(entityTagOf(current));
    }

    /** Each field that a form changes is still as the form showed it, or is already what it is to be. */
    public static Precondition inFields(Precondition.Subject seen, ObjectNode changes) {
        ObjectNode before = Json.tree(seen.editable());
        return current -> {
            ObjectNode now = Json.tree(current.editable());
            return changes.propertyNames().stream()
                    .allMatch(field -> now.path(field).equals(before.path(field))
                            || now.path(field).equals(changes.get(field)));
        };
    }
}
