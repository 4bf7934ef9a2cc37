<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="Suppliers" >
  <person uid="183402160" first-name="" last-name="" nick-name="" cn="Brook Dairy" >
    <address-list>
      <address uid="183402161" alias="" email="orders@brookdairy.example.com" remarks="Milk and butter" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="183402162" first-name="" last-name="" nick-name="" cn="Hill Farm Eggs" >
    <address-list>
      <address uid="183402163" alias="" email="eggs@hillfarm.example.com" remarks="Delivers Mondays" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="183402164" first-name="" last-name="" nick-name="" cn="Stone Mill Shop" >
    <address-list>
      <address uid="183402165" alias="" email="shop@stonemill.example.com" remarks="Retail only" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="801579491" first-name="" last-name="" nick-name="" cn="Stone Mill" >
    <address-list>
      <address uid="801579492" alias="" email="orders@stonemill.example.com" remarks="Bulk flour" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
</address-book>
