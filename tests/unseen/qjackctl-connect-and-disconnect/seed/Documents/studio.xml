<!DOCTYPE patchbay>
<patchbay name="studio" version="0.9.9">
 <output-sockets>
  <socket client="hydrogen" type="jack-audio" name="Drums" exclusive="off">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket client="system" type="jack-audio" name="Mic" exclusive="off">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket client="yoshimi" type="jack-audio" name="Synth" exclusive="off">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket client="system" type="jack-audio" name="Headphones" exclusive="off">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket client="ardour" type="jack-audio" name="Recorder" exclusive="off">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket client="system" type="jack-audio" name="Speakers" exclusive="off">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable output="Drums" type="jack-audio" input="Speakers"/>
  <cable output="Mic" type="jack-audio" input="Recorder"/>
  <cable output="Mic" type="jack-audio" input="Speakers"/>
  <cable output="Synth" type="jack-audio" input="Speakers"/>
 </cables>
</patchbay>

