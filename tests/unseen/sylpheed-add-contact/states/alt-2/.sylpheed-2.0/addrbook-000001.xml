<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="Common address" >
  <person uid="183402100" first-name="" last-name="" nick-name="" cn="Town Hall" >
    <address-list>
      <address uid="183402101" alias="" email="desk@town.example.org" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
</address-book>
