<?xml version="1.0" encoding="UTF-8" ?>
<addressbook>
  <book_list>
    <book name="Common address" file="addrbook-000001.xml" />
    <book name="Personal address" file="addrbook-000002.xml" />
    <book name="@Auto-registered" file="addrbook-000003.xml" />
    <book name="Suppliers" file="addrbook-000004.xml" />
    <book name="Suppliers 2025" file="addrbook-000005.xml" />
  </book_list>
  <vcard_list>
  </vcard_list>
  <jpilot_list>
  </jpilot_list>
  <ldap_list>
  </ldap_list>
</addressbook>
