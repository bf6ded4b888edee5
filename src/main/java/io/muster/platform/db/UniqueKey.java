package io.muster.platform.db;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Causes;
import io.muster.platform.Dialect;
import io.muster.platform.StoreFailure;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A unique key by its name in the migrations, so that a caller handles only the duplicate that it expects. */
public record UniqueKey(String table, String name) {
    /** Both patterns keep clear of the values in the message, which are users' text, and of its language. */
    private static final Pattern MYSQL = Pattern.compile("'(?<table>\\w+)\\.(?<name>\\w+)'[^']*\\z");

    private static final Pattern H2 = Pattern.compile(
            "\\A[^\"]*\"(?:[^(]*PRIMARY[^(]*|public\\.(?<name>\\w+)[^(]*) ON public\\.(?<table>\\w+)\\(");

    public static UniqueKey primaryOf(String table) {
        return new UniqueKey(table, "PRIMARY");
    }

    public boolean violatedIn(Throwable failure) {
        return StoreFailure.is(failure, StoreFailure.Kind.DUPLICATE_KEY)
                && Causes.find(failure, SQLException.class)
                        .filter(this::isNamedIn)
                        .isPresent();
    }

    private boolean isNamedIn(SQLException duplicate) {
        Matcher key =
                (Dialect.H2.isDuplicateKey(duplicate) ? H2 : MYSQL).matcher(String.valueOf(duplicate.getMessage()));
        return key.find()
                && equals(new UniqueKey(key.group("table"), requireNonNullElse(key.group("name"), "PRIMARY")));
    }
}
