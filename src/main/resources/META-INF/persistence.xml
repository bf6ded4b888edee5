<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.0">
  <persistence-unit name="muster">
    <provider>org.eclipse.persistence.jpa.PersistenceProvider</provider>
    <jta-data-source>jdbc/muster</jta-data-source>
    <!-- EclipseLink's shared cache is per JVM, so it would hide what other nodes wrote. -->
    <shared-cache-mode>NONE</shared-cache-mode>
    <validation-mode>NONE</validation-mode>
    <properties>
      <!-- Also for the embedded H2, which runs in its MySQL mode. -->
      <property name="eclipselink.target-database" value="MySQL"/>
      <property name="eclipselink.weaving" value="false"/>
      <property name="jboss.as.jpa.classtransformer" value="false"/>
      <!-- Failures are thrown, and Muster decides which of them are worth a line in the log. -->
      <property name="eclipselink.logging.level" value="SEVERE"/>
    </properties>
  </persistence-unit>
</persistence>
