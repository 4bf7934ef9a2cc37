<?xml version="1.0"?>
<tabs selected="0">
  <tab path="/home/user/Documents/move.minder" saved="true"/>
</tabs>
