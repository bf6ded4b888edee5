<?xml version="1.0" encoding="UTF-8"?>
<jboss-deployment-structure>
  <deployment>
    <!-- These would put WildFly's older Jackson annotations in front of the WAR's. -->
    <exclusions>
      <module name="org.jboss.resteasy.resteasy-jackson2-provider"/>
      <module name="com.fasterxml.jackson.core.jackson-annotations"/>
    </exclusions>
  </deployment>
</jboss-deployment-structure>
