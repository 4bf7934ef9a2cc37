<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="Common addresses" >
  <person uid="310450100" first-name="Ada" last-name="Fenwick" nick-name="" cn="Ada Fenwick" >
    <address-list>
      <address uid="310450101" alias="" email="ada@example.org" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="310450102" first-name="Bram" last-name="Holloway" nick-name="" cn="Bram Holloway" >
    <address-list>
      <address uid="310450103" alias="" email="bram@example.org" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="310450104" first-name="Nora" last-name="Quill" nick-name="" cn="Nora Quill" >
    <address-list>
      <address uid="310450105" alias="" email="nora.quill@example.org" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
  <person uid="310450106" first-name="Tomas" last-name="Reyle" nick-name="" cn="Tomas Reyle" >
    <address-list>
      <address uid="310450107" alias="" email="tomas@example.org" remarks="" />
    </address-list>
    <attribute-list>
    </attribute-list>
  </person>
</address-book>
