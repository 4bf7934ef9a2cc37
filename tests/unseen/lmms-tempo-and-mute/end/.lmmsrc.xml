<?xml version="1.0"?>
<!DOCTYPE lmms-config-file>
<lmms version="1.2.2">
  <app nommpz="1" configured="1"/>
  <mixer mididev="Dummy (no MIDI support)" audiodev="Dummy (no sound output)" framesperaudiobuffer="256"/>
  <paths artwork="data:/themes/default/" gigdir="/home/user/Documents/lmms/samples/gig/" workingdir="/home/user/Documents/" stkdir="/usr/share/stk/rawwaves/" backgroundartwork="" vstdir="/home/user/Documents/plugins/vst/" sf2dir="/home/user/Documents/lmms/samples/soundfonts/" defaultsf2="" laddir="/home/user/Documents/plugins/ladspa/"/>
  <ui enableautosave="0"/>
  <recentfiles>
    <file path="/home/user/Documents/sketch.mmp"/>
  </recentfiles>
</lmms>
