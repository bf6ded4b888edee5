package io.muster.testing;

import java.nio.file.Path;
import org.jboss.arquillian.container.spi.client.container.ContainerConfiguration;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.protocol.ProtocolDescription;
import org.jboss.arquillian.container.spi.client.protocol.metadata.HTTPContext;
import org.jboss.arquillian.container.spi.client.protocol.metadata.ProtocolMetaData;
import org.jboss.arquillian.container.spi.client.protocol.metadata.Servlet;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.arquillian.test.spi.LifecycleMethodExecutor;
import org.jboss.arquillian.test.spi.TestRunnerAdaptor;
import org.jboss.arquillian.test.spi.TestRunnerAdaptorBuilder;
import org.jboss.shrinkwrap.api.Archive;

/**
 * An Arquillian container that deploys through {@code server-config/run}, once for the whole suite. The stock Payara
 * Micro adapter boots again for each test class, and would leave the shipped server configuration untested.
 */
public class RunScriptContainer implements DeployableContainer<RunScriptContainer.Configuration> {
    public static class Extension implements LoadableExtension {
        @Override
        public void register(ExtensionBuilder builder) {
            builder.service(DeployableContainer.class, RunScriptContainer.class);
        }
    }

    public static class Configuration implements ContainerConfiguration {
        @Override
        public void validate() {}
    }

    private static volatile Path exported;

    /**
     * What the shared nodes run: the tests' archive with Arquillian's runner in it. Arquillian makes that only when it
     * deploys, and a client may need a node before any {@link Deployed} test does. So this deploys once, on a thread of its own.
     */
    static synchronized Path archive() {
        if (exported == null) {
            Together.inBackground(() -> {
                        TestRunnerAdaptor arquillian = TestRunnerAdaptorBuilder.build();
                        try {
                            arquillian.beforeSuite();
                            arquillian.beforeClass(Deployed.class, LifecycleMethodExecutor.NO_OP);
                            arquillian.afterClass(Deployed.class, LifecycleMethodExecutor.NO_OP);
                            arquillian.afterSuite();
                        } finally {
                            arquillian.shutdown();
                        }
                        return true;
                    })
                    .join();
        }
        return exported;
    }

    @Override
    public Class<Configuration> getConfigurationClass() {
        return Configuration.class;
    }

    @Override
    public ProtocolDescription getDefaultProtocol() {
        return new ProtocolDescription("Servlet 5.0");
    }

    @Override
    public ProtocolMetaData deploy(Archive<?> archive) {
        if (exported == null) {
            exported = Deployed.export(archive, "deployment");
            return new ProtocolMetaData();
        }
        Node node = Cluster.first();
        return new ProtocolMetaData()
                .addContext(
                        new HTTPContext("127.0.0.1", node.port()).add(new Servlet("ArquillianServletRunnerEE9", "/")));
    }

    /** The node stops when the suite does. */
    @Override
    public void undeploy(Archive<?> archive) {}
}
