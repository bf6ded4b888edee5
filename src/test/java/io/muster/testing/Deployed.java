package io.muster.testing;

import com.google.common.base.Suppliers;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.importer.ExplodedImporter;
import org.jboss.shrinkwrap.api.spec.JavaArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A test that runs inside the deployed WAR, and can inject its beans. Arquillian keeps its state in the thread, so these
 * classes stay on JUnit's first.
 */
@ExtendWith({NodeSharing.class, ArquillianExtension.class})
public abstract class Deployed {
    static final Supplier<Path> OUTSIDE_ARQUILLIAN = Suppliers.memoize(() -> export(war(), "deployment-own"));

    /** The packaged WAR, plus the tests and the libraries that they assert with. */
    @Deployment
    public static WebArchive war() {
        return with("(?!io/muster/bench/).*\\.class", "(assertj-core|awaitility|hamcrest)-.*");
    }

    /** The packaged WAR, plus the compiled test files and the test libraries whose names match. */
    public static WebArchive with(String files, String libraries) {
        WebArchive war = ShrinkWrap.createFromZipFile(WebArchive.class, Node.WAR.toFile());
        war.merge(
                ShrinkWrap.create(ExplodedImporter.class)
                        .importDirectory("target/test-classes")
                        .as(JavaArchive.class),
                "WEB-INF/classes",
                path -> path.get().replaceFirst("^/(WEB-INF/classes/)?", "").matches(files));
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(jar -> jar.getName().matches(libraries))
                .forEach(war::addAsLibrary);
        return war;
    }

    public static Path export(Archive<?> archive, String folder) {
        Path war = Machine.folder(folder).resolve("muster.war");
        archive.as(ZipExporter.class).exportTo(war.toFile());
        return war;
    }
}
