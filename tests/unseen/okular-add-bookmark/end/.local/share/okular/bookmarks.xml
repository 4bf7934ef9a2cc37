<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE xbel>
<xbel dbusName="okular">
 <folder href="file:///home/user/Documents/handbook.pdf">
  <title>/home/user/Documents/handbook.pdf</title>
  <bookmark href="file:///home/user/Documents/handbook.pdf#1">
   <title>Rules</title>
  </bookmark>
  <bookmark href="file:///home/user/Documents/handbook.pdf#2">
   <title>Watering rota</title>
  </bookmark>
  <bookmark href="file:///home/user/Documents/handbook.pdf#5">
   <title>Fees</title>
  </bookmark>
  <bookmark href="file:///home/user/Documents/handbook.pdf#3">
   <title>Compost tips</title>
   <info>
    <metadata owner="http://freedesktop.org">
     <bookmark:icon name=""/>
    </metadata>
   </info>
  </bookmark>
 </folder>
</xbel>
