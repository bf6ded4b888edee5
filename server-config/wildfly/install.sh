#!/usr/bin/env bash
# Adds EclipseLink, the MySQL driver and Muster's resources to the standalone.xml of a WildFly that is not running.
# Usage: install.sh WILDFLY_HOME ECLIPSELINK_JAR MYSQL_DRIVER_JAR [MORE_CLI_FILES...]
set -euo pipefail

[[ $# -ge 3 && -f $1/jboss-modules.jar && -f $2 && -f $3 ]] || {
  echo "Usage: $0 WILDFLY_HOME ECLIPSELINK_JAR MYSQL_DRIVER_JAR [MORE_CLI_FILES...]" >&2
  exit 2
}
home=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

module=$home/modules/system/layers/base/org/eclipse/persistence/main
cp "$2" "$module/eclipselink.jar"
grep -q eclipselink.jar "$module/module.xml" || sed -i.orig \
  -e 's|</resources>|<resource-root path="eclipselink.jar"/></resources>|' \
  -e 's|</dependencies>|<module name="java.se"/></dependencies>|' "$module/module.xml"

cp "$3" "$work/mysql-connector-j.jar"
{
  echo 'embed-server --server-config=standalone.xml'
  echo 'module add --name=com.mysql --resources=mysql-connector-j.jar --dependencies=java.se,jakarta.transaction.api'
  cat "$(dirname "${BASH_SOURCE[0]}")/resources.cli" "${@:4}"
} >"$work/setup.cli"
cd "$work"
JBOSS_HOME=$home sh "$home/bin/jboss-cli.sh" --file=setup.cli
