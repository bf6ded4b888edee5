<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0">
  <display-name>Muster</display-name>
  <request-character-encoding>UTF-8</request-character-encoding>
  <error-page>
    <location>/error</location>
  </error-page>
</web-app>
