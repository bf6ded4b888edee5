# shellcheck shell=bash disable=SC2154
# The last step of server-config/run for Payara Micro. Runs in the server's folder.

payara_version=$(version_of "payara$((java_version >= 21 ? 7 : 6))")
payara=$cache/payara-micro-$payara_version-h2-$h2_version.jar

provision() {
  hold 8
  [[ ! -f $payara ]] || return 0
  local stock draft
  stock=$(fetch fish.payara.extras payara-micro "$payara_version")
  draft=$(mktemp -d "$cache/download.XXXXXX")
  mkdir -p "$draft/MICRO-INF/runtime"
  cp "$h2" "$draft/MICRO-INF/runtime/h2.jar"
  mv "$stock" "$draft/payara.jar"
  "$jar" --update --no-compress --file "$draft/payara.jar" -C "$draft" MICRO-INF/runtime/h2.jar
  mv "$draft/payara.jar" "$payara"
  rm -r "$draft"
}
provision 8>"$cache/payara.lock"
[[ $task == serve ]] || exit 0
cp "$config"/payara/{resources.xml,logging.properties,pre-boot.txt,post-boot.txt} .
if [[ ${SERVER_TLS:-} == true ]]; then
  sed -i.orig 's/http-listener/https-listener/' pre-boot.txt post-boot.txt
  cat "$config/payara/tls.txt" >>pre-boot.txt
  java_options+=("-Djavax.net.ssl.keyStore=$server/tls.p12" -Djavax.net.ssl.keyStorePassword=changeit)
fi
# The log rotates through server.log.0 to server.log.4.
[[ ! -f $log || -L $log ]] || mv "$log" "$log.wildfly"
ln -sf server.log.0 "$log"
watch_deployment 'Boot Command [a-z-]+ failed' 'Payara Micro .* ready in'

# --nohazelcast must stand alone: --nocluster overrides it and leaves Hazelcast listening on every interface.
# The JDK's trust store is kept up to date, unlike the one in Payara's jar.
# Payara Micro would start its own services side by side, and can hang at that on a busy machine.
exec "$java" "-Djavax.net.ssl.trustStore=$jdk/lib/security/cacerts" -Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS \
  "${java_options[@]}" -jar "$payara" \
  --nohazelcast --disablephonehome \
  --rootdir "$server/payara" \
  --addlibs "$mysql_driver" \
  --logproperties logging.properties \
  --prebootcommandfile pre-boot.txt \
  --postbootcommandfile post-boot.txt
