<?xml version="1.0" encoding="UTF-8"?>
<faces-config xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0">
  <application>
    <action-listener>io.muster.web.admin.RefusalActionListener</action-listener>
    <el-resolver>io.muster.web.RecordPropertyResolver</el-resolver>
  </application>
  <factory>
    <exception-handler-factory>io.muster.web.admin.ViewFailureHandler</exception-handler-factory>
  </factory>
  <lifecycle>
    <phase-listener>io.muster.web.StatelessViews</phase-listener>
  </lifecycle>
</faces-config>
