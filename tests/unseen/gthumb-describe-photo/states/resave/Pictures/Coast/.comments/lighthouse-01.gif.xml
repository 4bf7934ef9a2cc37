<?xml version="1.0" encoding="UTF-8"?>
<comment version="3.0">
  <caption>Lighthouse at dawn</caption>
  <note>Spring trip, day 2</note>
  <place>Gull Point</place>
  <categories>
    <category value="Coast"/>
  </categories>
</comment>
