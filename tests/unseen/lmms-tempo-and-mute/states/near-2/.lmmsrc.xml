<?xml version="1.0"?>
<!DOCTYPE lmms-config-file>
<lmms version="1.2.2">
  <app configured="1" nommpz="1"/>
  <mixer framesperaudiobuffer="256" mididev="Dummy (no MIDI support)" audiodev="Dummy (no sound output)"/>
  <paths vstdir="/home/user/Documents/plugins/vst/" sf2dir="/home/user/Documents/lmms/samples/soundfonts/" defaultsf2="" stkdir="/usr/share/stk/rawwaves/" artwork="data:/themes/default/" laddir="/home/user/Documents/plugins/ladspa/" workingdir="/home/user/Documents/" backgroundartwork="" gigdir="/home/user/Documents/lmms/samples/gig/"/>
  <ui enableautosave="0"/>
  <recentfiles>
    <file path="/home/user/Documents/sketch.mmp"/>
  </recentfiles>
</lmms>
