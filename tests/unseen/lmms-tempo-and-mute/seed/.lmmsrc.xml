<?xml version="1.0"?>
<!DOCTYPE lmms-config-file>
<lmms version="1.2.2">
  <app nommpz="1" configured="1"/>
  <mixer mididev="Dummy (no MIDI support)" framesperaudiobuffer="256" audiodev="Dummy (no sound output)"/>
  <paths vstdir="/home/user/Documents/plugins/vst/" sf2dir="/home/user/Documents/lmms/samples/soundfonts/" gigdir="/home/user/Documents/lmms/samples/gig/" artwork="data:/themes/default/" laddir="/home/user/Documents/plugins/ladspa/" backgroundartwork="" workingdir="/home/user/Documents/" stkdir="/usr/share/stk/rawwaves/" defaultsf2=""/>
  <ui enableautosave="0"/>
  <recentfiles>
    <file path="/home/user/Documents/sketch.mmp"/>
  </recentfiles>
</lmms>
