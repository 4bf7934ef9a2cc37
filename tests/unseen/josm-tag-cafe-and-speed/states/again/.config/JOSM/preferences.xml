<?xml version="1.0" encoding="UTF-8"?>
<preferences xmlns='http://josm.openstreetmap.de/preferences-1.0' version='18646'>
  <tag key='draw.rawgps.lines' value='-1'/>
  <list key='file-open.history'>
    <entry value='/home/user/Documents/village.osm'/>
  </list>
  <list key='imagery.layers.default'>
  </list>
  <tag key='josm.version' value='18646'/>
  <tag key='mappaint.renderer-class-name' value='org.openstreetmap.josm.data.osm.visitor.paint.StyledMapRenderer'/>
  <list key='mappaint.style.known-defaults'>
    <entry value='resource://styles/standard/elemstyles.mapcss'/>
    <entry value='resource://styles/standard/potlatch2.mapcss'/>
  </list>
  <tag key='org.openstreetmap.josm.gui.dialogs.properties.TagEditHelper$AddTagsDialog.geometry' value='x=488,y=274,width=304,height=255'/>
  <tag key='org.openstreetmap.josm.gui.dialogs.properties.TagEditHelper$EditTagDialog.geometry' value='x=488,y=305,width=304,height=193'/>
  <tag key='preferences.reset.draw.rawgps.lines' value='true'/>
</preferences>
