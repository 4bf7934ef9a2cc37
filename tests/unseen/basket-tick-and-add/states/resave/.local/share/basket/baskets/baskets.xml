<?xml version="1.0"?>
<!DOCTYPE basketTree>
<basketTree>
 <basket folderName="basket1/" folded="false" lastOpened="true">
  <properties>
   <name>Boat jobs</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
 <basket folderName="basket2/" folded="false">
  <properties>
   <name>Shopping</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
 <basket folderName="basket3/" folded="false">
  <properties>
   <name>Trips</name>
   <icon>basket</icon>
   <appearance backgroundColor="" backgroundImage="" textColor=""/>
   <disposition columnCount="1" free="false" mindMap="false"/>
   <shortcut action="show" combination=""/>
   <protection key="" type="0"/>
  </properties>
 </basket>
</basketTree>
