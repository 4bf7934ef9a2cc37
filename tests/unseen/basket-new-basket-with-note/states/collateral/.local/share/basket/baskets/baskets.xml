<?xml version="1.0"?>
<!DOCTYPE basketTree>
<basketTree>
 <basket folderName="basket1/" folded="false">
  <properties>
   <name>Kitchen</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
 <basket folderName="basket2/" folded="false" lastOpened="true">
  <properties>
   <name>Garden</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
 <basket folderName="basket3/" folded="false">
  <properties>
   <name>Garage</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
 <basket folderName="basket6-104419/" folded="true">
  <properties>
   <name>Loft</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
</basketTree>
