# From the top of the checkout: docker build -f server-config/Dockerfile -t muster .
# For WildFly, add: --build-arg MUSTER_SERVER=wildfly
FROM maven:3.9-eclipse-temurin-25 AS build
ARG MUSTER_SERVER=payara
ENV XDG_CACHE_HOME=/opt/muster/cache
WORKDIR /opt/muster
COPY . .
RUN MUSTER_DATA_DIR=/tmp/muster server-config/run --prepare

FROM eclipse-temurin:25-jdk
ARG MUSTER_SERVER=payara
RUN useradd --system --uid 10001 muster && install -d -o muster /data /opt/muster
COPY --from=build --chown=muster /opt/muster/cache /opt/muster/cache
COPY --from=build --chown=muster /opt/muster/pom.xml /opt/muster/target/run/muster.war /opt/muster/
COPY --from=build --chown=muster /opt/muster/server-config /opt/muster/server-config
ENV XDG_CACHE_HOME=/opt/muster/cache \
    MUSTER_SERVER=$MUSTER_SERVER \
    MUSTER_WAR=/opt/muster/muster.war \
    MUSTER_DATA_DIR=/data \
    MUSTER_BIND=0.0.0.0 \
    MUSTER_JAVA_OPTS=-XX:MaxRAMPercentage=60
USER muster
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=2m --interval=10s \
  CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /health/ready HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
ENTRYPOINT ["/opt/muster/server-config/run"]
