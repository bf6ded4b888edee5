<?xml version="1.0" encoding="UTF-8"?>
<faces-config xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0">
  <application>
    <action-listener>io.muster.web.admin.RefusalActionListener</action-listener>
    <el-resolver>io.muster.web.RecordPropertyResolver</el-resolver>
  </application>
  <converter><converter-for-class>java.lang.Integer</converter-for-class><converter-class>io.muster.web.TextConverter</converter-class></converter>
  <converter><converter-for-class>java.math.BigDecimal</converter-for-class><converter-class>io.muster.web.TextConverter</converter-class></converter>
  <converter><converter-for-class>java.time.LocalDate</converter-for-class><converter-class>io.muster.web.TextConverter</converter-class></converter>
  <converter><converter-for-class>java.time.LocalDateTime</converter-for-class><converter-class>io.muster.web.TextConverter</converter-class></converter>
  <converter><converter-for-class>java.time.LocalTime</converter-for-class><converter-class>io.muster.web.TextConverter</converter-class></converter>
  <converter><converter-for-class>java.time.ZoneId</converter-for-class><converter-class>io.muster.web.TextConverter</converter-class></converter>
  <component>
    <component-type>org.primefaces.component.InputText</component-type>
    <component-class>io.muster.web.admin.FormInput</component-class>
  </component>
  <factory>
    <exception-handler-factory>io.muster.web.admin.ViewFailureHandler</exception-handler-factory>
  </factory>
  <lifecycle>
    <phase-listener>io.muster.web.StatelessViews</phase-listener>
    <phase-listener>io.muster.web.admin.ValidInputKeeper</phase-listener>
    <phase-listener>io.muster.web.admin.OwnerPresenter</phase-listener>
  </lifecycle>
</faces-config>
