<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="Suppliers 2025" >
  <person uid="183402180" first-name="" last-name="" nick-name="" cn="Vale Flour" >
    <address-list>
      <address uid="183402181" alias="" email="sales@valeflour.example.com" remarks="Closed" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
</address-book>
