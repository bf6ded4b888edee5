<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0">
  <display-name>Muster</display-name>
  <request-character-encoding>UTF-8</request-character-encoding>
  <context-param>
    <!-- Muster has its own JSON reader and writer, and keeps RESTEasy's Jackson provider out. -->
    <param-name>resteasy.preferJacksonOverJsonB</param-name>
    <param-value>false</param-value>
  </context-param>
  <error-page>
    <location>/error</location>
  </error-page>
</web-app>
