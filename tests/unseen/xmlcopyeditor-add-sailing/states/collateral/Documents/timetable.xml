<?xml version="1.0" encoding="UTF-8"?>
<!-- Island ferry, summer season -->
<timetable operator="Skerry Ferries" season="summer">
  <route id="R1" from="Northquay" to="Seal Island">
    <sailing departs="07:15" vessel="Puffin" bikes="yes"/>
    <sailing departs="10:30" vessel="Puffin" bikes="no"/>
    <sailing departs="16:45" vessel="Petrel" bikes="yes"/>
    <fare type="adult">8.50</fare>
    <fare type="child">4.50</fare>
  </route>
  <route id="R2" from="Seal Island" to="Northquay">
    <sailing departs="08:20" vessel="Puffin" bikes="yes"/>
    <sailing departs="10:30" vessel="Petrel" bikes="no"/>
    <sailing departs="13:40" vessel="Puffin" bikes="yes"/>
    <sailing departs="17:50" vessel="Petrel" bikes="yes"/>
    <fare type="adult">8.50</fare>
    <fare type="child">4.00</fare>
  </route>
  <route id="R3" from="Northquay" to="Gull Rock">
    <sailing departs="09:00" vessel="Tern" bikes="no"/>
    <sailing departs="14:00" vessel="Tern" bikes="no"/>
    <fare type="adult">12.00</fare>
    <fare type="child">6.00</fare>
    <note>Weather &amp; tide permitting</note>
  </route>
</timetable>
