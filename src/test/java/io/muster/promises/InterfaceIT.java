package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A program written against a release keeps working with this one. */
class InterfaceIT extends OverHttp {
    @Test
    void everythingThatAReleasePromisedIsStillThere() throws IOException {
        Set<String> now = PublicInterface.of(Cluster.first()).stream()
                .map(ApiPromises::asSent)
                .collect(Collectors.toSet());

        assertThat(Release.all()).isNotEmpty();
        for (Release release : Release.all()) {
            assertThat(Files.readAllLines(release.promisedInterface()).stream().map(ApiPromises::asSent))
                    .isNotEmpty()
                    .filteredOn(PublicInterface::binds)
                    .map(Corrections::ofPromise)
                    .filteredOn(promise -> !now.contains(promise)
                            && !ApiPromises.asksLess(now, promise)
                            && !ApiPromises.saysMore(now, promise))
                    .as("broken promises of release %s", release.number())
                    .isEmpty();
        }
    }
}
