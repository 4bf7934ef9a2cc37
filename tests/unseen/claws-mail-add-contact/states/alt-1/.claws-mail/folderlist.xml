<?xml version="1.0" encoding="UTF-8"?>
<folderlist config_version="4">
<folder type="mh" name="Mailbox" path="Mail"/>
</folderlist>
