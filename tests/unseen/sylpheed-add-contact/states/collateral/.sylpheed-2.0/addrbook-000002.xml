<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="Personal address" >
  <person uid="183402120" first-name="" last-name="" nick-name="" cn="Swimming club" >
    <address-list>
      <address uid="183402121" alias="" email="swim@example.org" remarks="Tuesdays" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
</address-book>
