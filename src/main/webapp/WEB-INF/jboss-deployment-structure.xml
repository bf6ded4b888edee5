<?xml version="1.0" encoding="UTF-8"?>
<jboss-deployment-structure>
  <deployment>
    <!-- These would put WildFly's older Jackson annotations in front of the WAR's. -->
    <exclusions>
      <module name="org.jboss.resteasy.resteasy-jackson2-provider"/>
      <module name="com.fasterxml.jackson.core.jackson-annotations"/>
    </exclusions>
    <dependencies>
      <!-- For the upkeep of the embedded database's file. -->
      <module name="com.h2database.h2" optional="true"/>
    </dependencies>
  </deployment>
</jboss-deployment-structure>
