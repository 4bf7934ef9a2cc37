<?xml version="1.0" encoding="UTF-8"?>
<comment version="3.0">
  <caption>Fish stalls</caption>
  <note>Spring trip, day 3</note>
  <place>Market Square</place>
  <categories>
    <category value="Coast"/>
  </categories>
</comment>
