<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>Cart</name>
    <message>
        <location filename="cart.cpp" line="12"/>
        <source>Add item</source>
        <translation>Artikel hinzufügen</translation>
    </message>
    <message>
        <location filename="cart.cpp" line="20"/>
        <source>Remove item</source>
        <translation>Artikel entfernen</translation>
    </message>
    <message>
        <location filename="cart.cpp" line="28"/>
        <source>Remove items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <location filename="cart.cpp" line="40"/>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>Checkout</name>
    <message>
        <location filename="cart.cpp" line="70"/>
        <source>Pay now</source>
        <translation>Jetzt zahlen</translation>
    </message>
    <message>
        <location filename="cart.cpp" line="81"/>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
</TS>
