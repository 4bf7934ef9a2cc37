<?xml version="1.0" encoding="utf-8"?>
<osmo_contacts>
  <contacts_groups/>
  <contacts_records>
    <record>
      <group>None</group>
      <first_name>Maren</first_name>
      <last_name>Holt</last_name>
      <birthday_date>0</birthday_date>
      <name_day_date>0</name_day_date>
      <home_address>4 Quay Street</home_address>
    </record>
    <record>
      <group>None</group>
      <first_name>Priya</first_name>
      <last_name>Nair</last_name>
      <birthday_date>0</birthday_date>
      <name_day_date>0</name_day_date>
      <home_address>21 Orchard Way</home_address>
    </record>
    <record>
      <group>None</group>
      <first_name>Tobias</first_name>
      <last_name>Holt</last_name>
      <birthday_date>0</birthday_date>
      <name_day_date>0</name_day_date>
      <home_address>9 Mill Lane</home_address>
    </record>
    <record>
      <group>None</group>
      <first_name>Leila</first_name>
      <last_name>Sandoval</last_name>
      <birthday_date>0</birthday_date>
      <name_day_date>0</name_day_date>
      <home_address>17 Ferry Road</home_address>
    </record>
  </contacts_records>
</osmo_contacts>
