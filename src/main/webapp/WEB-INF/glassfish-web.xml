<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE glassfish-web-app PUBLIC "-//GlassFish.org//DTD GlassFish Application Server 3.1 Servlet 3.0//EN"
    "http://glassfish.org/dtds/glassfish-web-app_3_0-1.dtd">
<glassfish-web-app>
  <context-root>/</context-root>
  <!-- Payara ignores the attribute that SessionCookie sets. -->
  <session-config>
    <cookie-properties>
      <property name="cookieSameSite" value="Lax"/>
    </cookie-properties>
  </session-config>
  <!-- Payara carries older copies of some of the WAR's libraries. -->
  <class-loader delegate="false"/>
  <!-- No other library holds a bean, and scanning them takes seconds. -->
  <scanning-exclude>*</scanning-exclude>
  <scanning-include>primefaces*</scanning-include>
</glassfish-web-app>
