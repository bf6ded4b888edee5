package io.muster.testing;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports;
import java.time.Duration;
import java.util.Map;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;

/** Servers from Testcontainers, published on loopback only. */
final class Docker {
    private static final boolean RUNS = DockerClientFactory.instance().isDockerAvailable();

    private Docker() {}

    static boolean runs() {
        return RUNS;
    }

    static GenericContainer<?> start(
            String image, int inside, int port, Map<String, String> environment, String... options) {
        GenericContainer<?> container = Machine.stopAtExit(new GenericContainer<>(image));
        container
                .withEnv(environment)
                .withCommand(options)
                .withExposedPorts(inside)
                .withCreateContainerCmdModifier(create -> create.getHostConfig()
                        .withPortBindings(new PortBinding(
                                Ports.Binding.bindIpAndPort("127.0.0.1", port), ExposedPort.tcp(inside))))
                .withStartupTimeout(Duration.ofMinutes(3))
                .start();
        return container;
    }

    static Machine.Restartable restartable(GenericContainer<?> container) {
        return new Machine.Restartable(
                () -> container
                        .getDockerClient()
                        .killContainerCmd(container.getContainerId())
                        .exec(),
                () -> container
                        .getDockerClient()
                        .startContainerCmd(container.getContainerId())
                        .exec());
    }
}
