<?xml version="1.0" encoding="utf-8"?>
<RecentFiles>
  <RecentItem>
    <Path><![CDATA[/home/user/.gramps/grampsdb/6b439da1]]></Path>
    <Name><![CDATA[Family]]></Name>
    <Timestamp>1799593712</Timestamp>
  </RecentItem>
</RecentFiles>
