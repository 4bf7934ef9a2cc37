<map version="freeplane 1.7.0">
<!--To view this file, download free mind mapping software Freeplane from http://freeplane.sourceforge.net -->
<node TEXT="Office move" FOLDED="false" ID="ID_148271933" CREATED="1795000061234" MODIFIED="1795000971234"><hook NAME="MapStyle">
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
<node TEXT="Old office" FOLDED="true" POSITION="right" ID="ID_196543866" CREATED="1795000122468" MODIFIED="1795001042468">
<node TEXT="Return the keys" ID="ID_244815799" CREATED="1795000183702" MODIFIED="1795001113702"/>
<node TEXT="Read the meters" ID="ID_293087732" CREATED="1795000244936" MODIFIED="1795001184936"/>
<node TEXT="Cancel the cleaner" ID="ID_341359665" CREATED="1795000306170" MODIFIED="1795001256170"/>
</node>
<node TEXT="New office" POSITION="right" ID="ID_389631598" CREATED="1795000367404" MODIFIED="1795001327404">
<node TEXT="Collect the keys" ID="ID_437903531" CREATED="1795000428638" MODIFIED="1795001398638"/>
<node TEXT="Fix the blinds" ID="ID_486175464" CREATED="1795000489872" MODIFIED="1799566722643"/>
<node TEXT="Order the sign" ID="ID_534447397" CREATED="1795000551106" MODIFIED="1795001541106"/>
<node TEXT="Book the lift" ID="ID_987984412" CREATED="1799566718233" MODIFIED="1799566720473"/>
</node>
<node TEXT="IT" FOLDED="true" POSITION="left" ID="ID_582719330" CREATED="1795000612340" MODIFIED="1795001612340">
<node TEXT="Move the phones" ID="ID_630991263" CREATED="1795000673574" MODIFIED="1795001683574"/>
<node TEXT="Label the monitors" ID="ID_679263196" CREATED="1795000734808" MODIFIED="1795001754808"/>
</node>
<node TEXT="Tell people" FOLDED="true" POSITION="left" ID="ID_727535129" CREATED="1795000796042" MODIFIED="1795001826042">
<node TEXT="Bank" ID="ID_775807062" CREATED="1795000857276" MODIFIED="1795001897276"/>
<node TEXT="Suppliers" ID="ID_824078995" CREATED="1795000918510" MODIFIED="1795001968510"/>
</node>
</node>
</map>
