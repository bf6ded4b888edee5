package io.muster.bench.inside;

import io.muster.platform.db.Sql;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import javax.sql.DataSource;

/** The pool that Muster's MySQL lock uses. */
@ApplicationScoped
class LockPool {
    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    DataSource get() {
        return dataSource;
    }
}
