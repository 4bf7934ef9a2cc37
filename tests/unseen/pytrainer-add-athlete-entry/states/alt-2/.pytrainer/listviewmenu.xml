<?xml version="1.0" ?>
<listviewmenu date="True" distance="True" average="False" title="True" sport="True" id_record="False" time="False" beats="False" maxbeats="False" pace="False" calories="False"/>
