<?xml version="1.0"?>
<QALCULATE version="4.5.1">
  <category>
    <title>Home</title>
    <variable>
      <names>r:heating</names>
      <value>110</value>
    </variable>
  </category>
  <category>
    <title>Work</title>
    <variable>
      <names>r:salary</names>
      <value>2900</value>
    </variable>
  </category>
</QALCULATE>
