package io.muster.testing;

import java.io.File;
import java.util.Arrays;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.importer.ExplodedImporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A test that runs inside the deployed WAR, and can inject its beans. The places invariant is checked after each. */
@ExtendWith({ArquillianExtension.class, Deployed.PlacesAddUp.class})
public abstract class Deployed {
    /** The packaged WAR, plus the tests and the libraries that they assert with. */
    @Deployment
    public static WebArchive war() {
        WebArchive war = ShrinkWrap.createFromZipFile(WebArchive.class, Node.WAR.toFile());
        war.merge(
                ShrinkWrap.create(ExplodedImporter.class)
                        .importDirectory("target/test-classes")
                        .as(JavaArchive.class),
                "WEB-INF/classes",
                path -> path.get().endsWith(".class"));
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(jar -> jar.getName().matches("(assertj-core|awaitility|hamcrest)-.*"))
                .forEach(war::addAsLibrary);
        return war;
    }

    static class PlacesAddUp implements AfterEachCallback {
        @Override
        public void afterEach(ExtensionContext context) {
            boolean insideTheServer = Boolean.getBoolean("muster.console");
            if (!insideTheServer) {
                Cluster.first().assertPlacesAddUp();
            }
        }
    }
}
