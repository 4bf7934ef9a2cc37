<?xml version="1.0" encoding="UTF-8"?>
<comment version="3.0">
  <caption>Lighthouse at dusk</caption>
  <note/>
  <place>Gull Point</place>
  <categories/>
</comment>
