# shellcheck shell=bash disable=SC2154
# The last step of server-config/run for WildFly. Runs in the server's folder.

wildfly_version=$(version_of wildfly)
eclipselink_version=$(version_of eclipselink)
recipe=$({ cat "$config"/wildfly/*; echo "$eclipselink_version $mysql_driver $h2_version"; } | cksum | cut -d' ' -f1)
wildfly=$cache/wildfly-$wildfly_version-$recipe

provision() {
  hold 8
  [[ ! -d $wildfly ]] || return 0
  local archive eclipselink draft home output
  archive=$(fetch org.wildfly wildfly-dist "$wildfly_version" zip)
  eclipselink=$(fetch org.eclipse.persistence eclipselink "$eclipselink_version")
  echo "Setting up WildFly..."
  draft=$(mktemp -d "$cache/download.XXXXXX")
  (cd "$draft" && "$jar" xf "$archive")
  home=$draft/wildfly-$wildfly_version
  cp "$h2" "$home"/modules/system/layers/base/com/h2database/h2/main/h2-*.jar

  output=$(JAVA=$java bash "$config/wildfly/install.sh" "$home" "$eclipselink" "$mysql_driver" "$config/wildfly/standalone.cli" 2>&1) || {
    rm -rf "$draft"
    refuse "WildFly could not be set up:"$'\n'"$(tail -n 20 <<<"$output")"
  }
  mv "$home" "$wildfly"
  rm -rf "$draft"
}
provision 8>"$cache/wildfly.lock"
[[ $task == serve ]] || exit 0

mkdir -p wildfly/deployments
cp -R "$wildfly/standalone/configuration" wildfly/
cp "$config/wildfly/logging.properties" wildfly/configuration/
# WildFly refuses an empty password, and takes a missing one.
[[ -n $SERVER_DB_PASSWORD ]] || sed -i.orig 's| password="[$]{env.SERVER_DB_PASSWORD}"||' wildfly/configuration/standalone.xml
if [[ ${SERVER_TLS:-} == true ]]; then
  # WildFly's own key store and TLS context, with Muster's file, on the one port.
  mv tls.p12 wildfly/configuration/application.keystore
  sed -i.orig -e 's|<http-listener name="default" socket-binding="http"\(.*\) redirect-socket="https" enable-http2="true"|<https-listener name="default" socket-binding="http"\1 ssl-context="applicationSSC"|' \
    -e 's|clear-text="password"|clear-text="changeit"|' wildfly/configuration/standalone.xml
fi
mv muster.war wildfly/deployments/
[[ ! -L $log ]] || rm "$log"
watch_deployment 'WFLYCTL0013|WFLYSRV0026|WFLYSRV0056' WFLYSRV0025

# What bin/standalone.sh passes. That script would stay between this process id and the JVM.
for package in lang lang.invoke lang.reflect io net security util util.concurrent; do
  java_options+=("--add-opens=java.base/java.$package=ALL-UNNAMED")
done
exec "$java" "${java_options[@]}" --add-modules=java.se \
  --add-opens=java.management/javax.management=ALL-UNNAMED --add-opens=java.naming/javax.naming=ALL-UNNAMED \
  -Djava.awt.headless=true "-Dlogging.configuration=file:wildfly/configuration/logging.properties" \
  -jar "$wildfly/jboss-modules.jar" -mp "$wildfly/modules" org.jboss.as.standalone \
  "-Djboss.home.dir=$wildfly" "-Djboss.server.base.dir=$server/wildfly" "-Djboss.server.log.dir=$MUSTER_DATA_DIR/logs" \
  "-Djboss.bind.address=$SERVER_BIND" "-Djboss.http.port=$SERVER_PORT"
