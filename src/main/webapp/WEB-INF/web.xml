<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0">
  <display-name>Muster</display-name>
  <request-character-encoding>UTF-8</request-character-encoding>
  <context-param>
    <!-- Muster has its own JSON reader and writer, and keeps RESTEasy's Jackson provider out. -->
    <param-name>resteasy.preferJacksonOverJsonB</param-name>
    <param-value>false</param-value>
  </context-param>

  <!-- The front filter starts CDI's request scope. Payara would leave Weld's own on the thread that a waiting request gives back. -->
  <context-param>
    <param-name>org.jboss.weld.context.mapping</param-name>
    <param-value>(?!)</param-value>
  </context-param>
  <context-param>
    <param-name>org.jboss.weld.context.ignore.guard</param-name>
    <param-value>false</param-value>
  </context-param>

  <context-param>
    <param-name>jakarta.faces.AUTOMATIC_EXTENSIONLESS_MAPPING</param-name>
    <param-value>true</param-value>
  </context-param>
  <context-param>
    <param-name>jakarta.faces.FACELETS_LIBRARIES</param-name>
    <param-value>/WEB-INF/muster.taglib.xml</param-value>
  </context-param>
  <context-param>
    <param-name>jakarta.faces.FACELETS_SKIP_COMMENTS</param-name>
    <param-value>true</param-value>
  </context-param>
  <context-param>
    <!-- muster.css styles the components, so that they look like the workers' site. -->
    <param-name>primefaces.THEME</param-name>
    <param-value>none</param-value>
  </context-param>
  <context-param>
    <param-name>primefaces.PRIME_ICONS</param-name>
    <param-value>false</param-value>
  </context-param>
  <context-param>
    <param-name>primefaces.COOKIES_SAME_SITE</param-name>
    <param-value>Lax</param-value>
  </context-param>
  <context-param>
    <param-name>primefaces.CSP</param-name>
    <param-value>true</param-value>
  </context-param>
  <context-param>
    <!-- PrimeFaces appends a nonce for its scripts, and its components have style attributes. -->
    <param-name>primefaces.CSP_POLICY</param-name>
    <param-value>default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; script-src 'self'</param-value>
  </context-param>

  <!-- It reads a body only for a servlet that supports async. -->
  <filter>
    <filter-name>front</filter-name>
    <filter-class>io.muster.front.FrontFilter</filter-class>
    <async-supported>true</async-supported>
  </filter>
  <filter-mapping>
    <filter-name>front</filter-name>
    <url-pattern>/*</url-pattern>
    <dispatcher>REQUEST</dispatcher>
    <dispatcher>ERROR</dispatcher>
  </filter-mapping>

  <servlet>
    <servlet-name>faces</servlet-name>
    <servlet-class>jakarta.faces.webapp.FacesServlet</servlet-class>
    <async-supported>true</async-supported>
  </servlet>
  <servlet-mapping>
    <servlet-name>faces</servlet-name>
    <url-pattern>*.xhtml</url-pattern>
  </servlet-mapping>

  <!-- A session holds only the admin pages' Faces state. The login is a cookie of its own. -->
  <session-config>
    <session-timeout>60</session-timeout>
    <tracking-mode>COOKIE</tracking-mode>
  </session-config>
  <error-page>
    <location>/error</location>
  </error-page>
</web-app>
