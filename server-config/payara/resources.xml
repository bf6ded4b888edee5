<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE resources PUBLIC "-//GlassFish.org//DTD GlassFish Application Server 3.1 Resource Definitions//EN"
    "http://glassfish.org/dtds/glassfish-resources_1_5.dtd">
<!-- server-config/run derives the SERVER_ variables from Muster's settings. For your own server, see docs/operating/own-server.md. -->
<resources>
  <!-- MySQL closes a connection that is silent for 20 s, so each is checked or dropped before that. -->
  <jdbc-connection-pool name="muster" res-type="javax.sql.DataSource"
                        datasource-classname="${ENV=SERVER_DB_CLASS}"
                        steady-pool-size="2" pool-resize-quantity="1" max-pool-size="${ENV=SERVER_DB_POOL_SIZE}"
                        max-wait-time-in-millis="3000" idle-timeout-in-seconds="8" is-isolation-level-guaranteed="false"
                        is-connection-validation-required="true" connection-validation-method="custom-validation"
                        validation-classname="org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation"
                        validate-atmost-once-period-in-seconds="1">
    <property name="URL" value="${ENV=SERVER_DB_URL}"/>
    <property name="user" value="${ENV=SERVER_DB_USER}"/>
    <property name="password" value="${ENV=SERVER_DB_PASSWORD}"/>
  </jdbc-connection-pool>
  <jdbc-resource jndi-name="jdbc/muster" pool-name="muster"/>

  <!-- The same database, for leases and heartbeats, which a busy main pool must not starve. -->
  <jdbc-connection-pool name="muster-locks" res-type="javax.sql.DataSource" non-transactional-connections="true"
                        datasource-classname="${ENV=SERVER_DB_CLASS}"
                        steady-pool-size="1" pool-resize-quantity="1" max-pool-size="6"
                        max-wait-time-in-millis="3000" idle-timeout-in-seconds="8" is-isolation-level-guaranteed="false"
                        is-connection-validation-required="true" connection-validation-method="custom-validation"
                        validation-classname="org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation"
                        validate-atmost-once-period-in-seconds="1">
    <property name="URL" value="${ENV=SERVER_DB_URL}"/>
    <property name="user" value="${ENV=SERVER_DB_USER}"/>
    <property name="password" value="${ENV=SERVER_DB_PASSWORD}"/>
  </jdbc-connection-pool>
  <jdbc-resource jndi-name="jdbc/muster-locks" pool-name="muster-locks"/>

  <!-- Muster gives the login and the sender with each message; Payara only requires the two attributes. -->
  <mail-resource jndi-name="mail/muster" host="${ENV=SERVER_SMTP_HOST}" user="muster" from="muster@localhost">
    <property name="mail.smtp.port" value="${ENV=SERVER_SMTP_PORT}"/>
    <property name="mail.smtp.ssl.enable" value="${ENV=SERVER_SMTP_SSL}"/>
    <property name="mail.smtp.starttls.enable" value="${ENV=SERVER_SMTP_STARTTLS}"/>
    <property name="mail.smtp.starttls.required" value="${ENV=SERVER_SMTP_STARTTLS}"/>
    <property name="mail.smtp.ssl.checkserveridentity" value="true"/>
    <property name="mail.smtp.connectiontimeout" value="5000"/>
    <property name="mail.smtp.timeout" value="${ENV=SERVER_SMTP_TIMEOUT:600000}"/>
    <property name="mail.smtp.writetimeout" value="10000"/>
  </mail-resource>
</resources>
