<?xml version="1.0" encoding="UTF-8"?>
<jboss-web xmlns="http://www.jboss.com/xml/ns/javaee" version="8.0">
  <context-root>/</context-root>
  <!-- Payara takes these names as global ones; WildFly has to be told. -->
  <resource-ref>
    <res-ref-name>jdbc/muster</res-ref-name>
    <res-type>javax.sql.DataSource</res-type>
    <lookup-name>java:/jdbc/muster</lookup-name>
  </resource-ref>
  <resource-ref>
    <res-ref-name>jdbc/muster-locks</res-ref-name>
    <res-type>javax.sql.DataSource</res-type>
    <lookup-name>java:/jdbc/muster-locks</lookup-name>
  </resource-ref>
  <resource-ref>
    <res-ref-name>mail/muster</res-ref-name>
    <res-type>jakarta.mail.Session</res-type>
    <lookup-name>java:/mail/muster</lookup-name>
  </resource-ref>
</jboss-web>
