<?xml version="1.0" encoding="utf-8"?>
<mime-type xmlns="http://www.freedesktop.org/standards/shared-mime-info" type="video/mpeg">
  <!--Created automatically by update-mime-database. DO NOT EDIT!-->
  <comment>MPEG video</comment>
  <glob pattern="*.mpeg"/>
  <glob pattern="*.mpg"/>
  <glob pattern="*.mp2"/>
  <glob pattern="*.mpe"/>
  <glob pattern="*.vob"/>
  <glob pattern="[0-9][0-9][0-9].vdr"/>
  <glob pattern="*.ts"/>
  <glob pattern="*.m2v"/>
</mime-type>
