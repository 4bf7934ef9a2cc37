<map version="freeplane 1.7.0">
<!--To view this file, download free mind mapping software Freeplane from http://freeplane.sourceforge.net -->
<node TEXT="Harbour festival" FOLDED="false" ID="ID_24192545" CREATED="1795000000000" MODIFIED="1799217732017"><hook NAME="MapStyle">
    <properties edgeColorConfiguration="#808080ff,#ff0000ff,#0000ffff,#00ff00ff,#ff00ffff,#00ffffff,#7c0000ff,#00007cff,#007c00ff,#7c007cff,#007c7cff,#7c7c00ff" fit_to_viewport="false"/>

<map_styles>
<stylenode LOCALIZED_TEXT="styles.root_node" STYLE="oval" UNIFORM_SHAPE="true" VGAP_QUANTITY="24.0 pt">
<font SIZE="24"/>
<stylenode LOCALIZED_TEXT="styles.predefined" POSITION="right" STYLE="bubble">
<stylenode LOCALIZED_TEXT="default" ICON_SIZE="12.0 pt" COLOR="#000000" STYLE="fork">
<font NAME="SansSerif" SIZE="10" BOLD="false" ITALIC="false"/>
</stylenode>
<stylenode LOCALIZED_TEXT="defaultstyle.details"/>
<stylenode LOCALIZED_TEXT="defaultstyle.attributes">
<font SIZE="9"/>
</stylenode>
<stylenode LOCALIZED_TEXT="defaultstyle.note" COLOR="#000000" BACKGROUND_COLOR="#ffffff" TEXT_ALIGN="LEFT"/>
<stylenode LOCALIZED_TEXT="defaultstyle.floating">
<edge STYLE="hide_edge"/>
<cloud COLOR="#f0f0f0" SHAPE="ROUND_RECT"/>
</stylenode>
</stylenode>
<stylenode LOCALIZED_TEXT="styles.user-defined" POSITION="right" STYLE="bubble">
<stylenode LOCALIZED_TEXT="styles.topic" COLOR="#18898b" STYLE="fork">
<font NAME="Liberation Sans" SIZE="10" BOLD="true"/>
</stylenode>
<stylenode LOCALIZED_TEXT="styles.subtopic" COLOR="#cc3300" STYLE="fork">
<font NAME="Liberation Sans" SIZE="10" BOLD="true"/>
</stylenode>
<stylenode LOCALIZED_TEXT="styles.subsubtopic" COLOR="#669900">
<font NAME="Liberation Sans" SIZE="10" BOLD="true"/>
</stylenode>
<stylenode LOCALIZED_TEXT="styles.important">
<icon BUILTIN="yes"/>
</stylenode>
</stylenode>
<stylenode LOCALIZED_TEXT="styles.AutomaticLayout" POSITION="right" STYLE="bubble">
<stylenode LOCALIZED_TEXT="AutomaticLayout.level.root" COLOR="#000000" STYLE="oval" SHAPE_HORIZONTAL_MARGIN="10.0 pt" SHAPE_VERTICAL_MARGIN="10.0 pt">
<font SIZE="18"/>
</stylenode>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,1" COLOR="#0033ff">
<font SIZE="16"/>
</stylenode>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,2" COLOR="#00b439">
<font SIZE="14"/>
</stylenode>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,3" COLOR="#990000">
<font SIZE="12"/>
</stylenode>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,4" COLOR="#111111">
<font SIZE="10"/>
</stylenode>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,5"/>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,6"/>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,7"/>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,8"/>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,9"/>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,10"/>
<stylenode LOCALIZED_TEXT="AutomaticLayout.level,11"/>
</stylenode>
</stylenode>
</map_styles>
</hook>
<font BOLD="false"/>
<node TEXT="Food" POSITION="right" ID="ID_12258612" CREATED="1795000000000" MODIFIED="1795000000000">
<node TEXT="Soup stall" ID="ID_9003903" CREATED="1795000000000" MODIFIED="1795000000000"/>
<node TEXT="Bakery van" ID="ID_10088806" CREATED="1795000000000" MODIFIED="1795000000000"/>
</node>
<node TEXT="Music" POSITION="right" ID="ID_16598224" CREATED="1795000000000" MODIFIED="1795000000000">
<node TEXT="Brass band" ID="ID_13343515" CREATED="1795000000000" MODIFIED="1795000000000"/>
<node TEXT="Folk trio" ID="ID_14428418" CREATED="1795000000000" MODIFIED="1795000000000"/>
<node TEXT="Extension stage" ID="ID_15513321" CREATED="1795000000000" MODIFIED="1795000000000"/>
</node>
<node TEXT="Equipment" POSITION="right" ID="ID_19852933" CREATED="1795000000000" MODIFIED="1795000000000">
<node TEXT="Marquee" ID="ID_17683127" CREATED="1795000000000" MODIFIED="1795000000000"/>
<node TEXT="Generator" ID="ID_18768030" CREATED="1795000000000" MODIFIED="1795000000000"/>
<node TEXT="Extension leads" ID="ID_11173709" CREATED="1795000000000" MODIFIED="1795000000000"/>
</node>
<node TEXT="Permits" POSITION="right" ID="ID_23107642" CREATED="1795000000000" MODIFIED="1795000000000">
<node TEXT="Road closure" ID="ID_20937836" CREATED="1795000000000" MODIFIED="1795000000000"/>
<node TEXT="Noise licence" ID="ID_22022739" CREATED="1795000000000" MODIFIED="1795000000000"/>
</node>
</node>
</map>
