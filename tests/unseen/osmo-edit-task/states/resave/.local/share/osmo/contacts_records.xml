<?xml version="1.0" encoding="utf-8"?>
<osmo_contacts>
  <contacts_groups/>
  <contacts_records/>
</osmo_contacts>
