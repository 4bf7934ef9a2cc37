<?xml version="1.0" encoding="UTF-8"?>
<actions>
<action>
	<icon>utilities-terminal</icon>
	<name>Open Terminal Here</name>
	<submenu></submenu>
	<unique-id>1730123405678901-1</unique-id>
	<command>exo-open --working-directory %f --launch TerminalEmulator</command>
	<description>Start a shell in this folder</description>
	<range></range>
	<patterns>*</patterns>
	<directories/>
</action>
<action>
	<icon>image-x-generic</icon>
	<name>Resize for web</name>
	<submenu></submenu>
	<unique-id>1730123415678901-2</unique-id>
	<command>mogrify -resize 1024x1024 %F</command>
	<description>Shrink photos for the blog</description>
	<range></range>
	<patterns>*.jpg;*.png</patterns>
	<image-files/>
</action>
<action>
	<icon>image-x-generic</icon>
	<name>Resize for email</name>
	<submenu></submenu>
	<unique-id>1730123425678901-3</unique-id>
	<command>mogrify -resize 640x640 %F</command>
	<description>Shrink photos to send</description>
	<range></range>
	<patterns>*.jpg;*.png</patterns>
	<image-files/>
</action>
<action>
	<icon>text-x-generic</icon>
	<name>Count words</name>
	<submenu></submenu>
	<unique-id>1730123435678901-4</unique-id>
	<command>wc -w %F</command>
	<description>Word count of text files</description>
	<range></range>
	<patterns>*.txt;*.md</patterns>
	<text-files/>
</action>
<action>
	<icon>package-x-generic</icon>
	<name>Zip folder</name>
	<submenu></submenu>
	<unique-id>1730123445678901-5</unique-id>
	<command>zip -r %n.zip %n</command>
	<description>Pack a folder</description>
	<range></range>
	<patterns>*</patterns>
	<directories/>
</action>
<action>
	<icon></icon>
	<name>Count rows</name>
	<submenu></submenu>
	<unique-id>1799564740467530-2</unique-id>
	<command>wc -l %F</command>
	<description></description>
	<range>*</range>
	<patterns>*.csv</patterns>
	<text-files/>
</action>
</actions>
