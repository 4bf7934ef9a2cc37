<?xml version="1.0"?>
<!DOCTYPE lmms-config-file>
<lmms version="1.2.2">
  <app configured="1" nommpz="1"/>
  <mixer framesperaudiobuffer="256" mididev="Dummy (no MIDI support)" audiodev="Dummy (no sound output)"/>
  <paths workingdir="/home/user/Documents/" stkdir="/usr/share/stk/rawwaves/" backgroundartwork="" gigdir="/home/user/Documents/lmms/samples/gig/" artwork="data:/themes/default/" sf2dir="/home/user/Documents/lmms/samples/soundfonts/" vstdir="/home/user/Documents/plugins/vst/" laddir="/home/user/Documents/plugins/ladspa/" defaultsf2=""/>
  <ui enableautosave="0"/>
  <recentfiles>
    <file path="/home/user/Documents/sketch.mmp"/>
  </recentfiles>
</lmms>
