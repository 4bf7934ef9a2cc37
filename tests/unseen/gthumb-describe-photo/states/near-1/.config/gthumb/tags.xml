<?xml version="1.0" encoding="UTF-8"?>
<tags version="1.0">
  <tag value="Coast"/>
</tags>
