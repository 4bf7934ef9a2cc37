<?xml version="1.0" encoding="UTF-8" ?>
<address-book name="@Auto-registered" >
</address-book>
