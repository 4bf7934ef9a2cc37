<?xml version="1.0"?>
<!DOCTYPE lmms-config-file>
<lmms version="1.2.2">
  <app nommpz="1" configured="1"/>
  <mixer framesperaudiobuffer="256" audiodev="Dummy (no sound output)" mididev="Dummy (no MIDI support)"/>
  <paths laddir="/home/user/Documents/plugins/ladspa/" workingdir="/home/user/Documents/" vstdir="/home/user/Documents/plugins/vst/" backgroundartwork="" artwork="data:/themes/default/" stkdir="/usr/share/stk/rawwaves/" sf2dir="/home/user/Documents/lmms/samples/soundfonts/" gigdir="/home/user/Documents/lmms/samples/gig/" defaultsf2=""/>
  <ui enableautosave="0"/>
  <recentfiles>
    <file path="/home/user/Documents/sketch.mmp"/>
  </recentfiles>
</lmms>
