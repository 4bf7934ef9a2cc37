<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE PERSPECTIVE SYSTEM "perspective.dtd">
<PERSPECTIVE>
<BUFFER AUTORELOAD="TRUE" AUTORELOAD_DIALOG="TRUE" UNTITLED="FALSE">/home/user/Documents/club.properties</BUFFER>
<VIEW PLAIN="FALSE">
<PANES>
"/home/user/Documents/club.properties" buffer "/home/user/Documents/club.properties" buff "global" bufferset
</PANES>
<GEOMETRY X="259" Y="137" WIDTH="754" HEIGHT="522" EXT_STATE="6" />
</VIEW>
</PERSPECTIVE>
