package io.muster.testing;

import org.jboss.arquillian.container.spi.client.container.ContainerConfiguration;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.protocol.ProtocolDescription;
import org.jboss.arquillian.container.spi.client.protocol.metadata.HTTPContext;
import org.jboss.arquillian.container.spi.client.protocol.metadata.ProtocolMetaData;
import org.jboss.arquillian.container.spi.client.protocol.metadata.Servlet;
import org.jboss.arquillian.core.spi.LoadableExtension;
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
        Node node = Cluster.deploy(() -> Deployed.export(archive, "deployment"));
        return new ProtocolMetaData()
                .addContext(
                        new HTTPContext("127.0.0.1", node.port()).add(new Servlet("ArquillianServletRunnerEE9", "/")));
    }

    /** The node stops when the suite does. */
    @Override
    public void undeploy(Archive<?> archive) {}
}
