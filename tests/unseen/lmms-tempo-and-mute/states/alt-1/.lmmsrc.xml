<?xml version="1.0"?>
<!DOCTYPE lmms-config-file>
<lmms version="1.2.2">
  <app nommpz="1" configured="1"/>
  <mixer audiodev="Dummy (no sound output)" framesperaudiobuffer="256" mididev="Dummy (no MIDI support)"/>
  <paths vstdir="/home/user/Documents/plugins/vst/" laddir="/home/user/Documents/plugins/ladspa/" defaultsf2="" artwork="data:/themes/default/" stkdir="/usr/share/stk/rawwaves/" backgroundartwork="" workingdir="/home/user/Documents/" sf2dir="/home/user/Documents/lmms/samples/soundfonts/" gigdir="/home/user/Documents/lmms/samples/gig/"/>
  <ui enableautosave="0"/>
  <recentfiles>
    <file path="/home/user/Documents/sketch.mmp"/>
  </recentfiles>
</lmms>
