<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="Personal addresses" >
  <person uid="310450200" first-name="Ivo" last-name="Marsh" nick-name="" cn="Ivo Marsh" >
    <address-list>
      <address uid="310450201" alias="" email="ivo@example.net" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="310450202" first-name="Nora" last-name="Quill" nick-name="" cn="Nora Quill" >
    <address-list>
      <address uid="310450203" alias="" email="nora@example.net" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
</address-book>
