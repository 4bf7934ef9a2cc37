<?xml version="1.0" encoding="UTF-8"?>
<comment version="3.0">
  <caption>Boats at high tide</caption>
  <note>Spring trip, day 1</note>
  <place>Old Quay</place>
  <categories>
    <category value="Coast"/>
  </categories>
</comment>
