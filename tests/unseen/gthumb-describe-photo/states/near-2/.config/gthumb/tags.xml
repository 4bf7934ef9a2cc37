<?xml version="1.0" encoding="UTF-8"?>
<tags version="1.0">
  <tag value="Astronomy"/>
  <tag value="Birthday"/>
  <tag value="Family"/>
  <tag value="Favorite"/>
  <tag value="GNOME"/>
  <tag value="Games"/>
  <tag value="Holidays"/>
  <tag value="Important"/>
  <tag value="Party"/>
  <tag value="Science"/>
  <tag value="Screenshots"/>
  <tag value="Temporary"/>
</tags>
