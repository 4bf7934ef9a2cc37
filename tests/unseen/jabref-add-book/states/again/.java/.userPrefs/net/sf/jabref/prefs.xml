<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!DOCTYPE map SYSTEM "http://java.sun.com/dtd/preferences.dtd">
<map MAP_XML_VERSION="1.0">
  <entry key="autoAssignGroup" value="true"/>
  <entry key="groupEditGroupMembershipMode" value="false"/>
  <entry key="mainWindowPosX" value="0"/>
  <entry key="mainWindowPosY" value="0"/>
  <entry key="mainWindowSizeX" value="1024"/>
  <entry key="mainWindowSizeY" value="768"/>
  <entry key="pushToApplication" value="TeXstudio"/>
</map>
