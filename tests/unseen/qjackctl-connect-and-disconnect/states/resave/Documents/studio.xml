<!DOCTYPE patchbay>
<patchbay version="0.9.9" name="studio">
 <output-sockets>
  <socket name="Drums" client="hydrogen" exclusive="off" type="jack-audio">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket name="Mic" client="system" exclusive="off" type="jack-audio">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket name="Synth" client="yoshimi" exclusive="off" type="jack-audio">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket name="Headphones" client="system" exclusive="off" type="jack-audio">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket name="Recorder" client="ardour" exclusive="off" type="jack-audio">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket name="Speakers" client="system" exclusive="off" type="jack-audio">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable input="Speakers" output="Drums" type="jack-audio"/>
  <cable input="Recorder" output="Mic" type="jack-audio"/>
  <cable input="Speakers" output="Mic" type="jack-audio"/>
  <cable input="Speakers" output="Synth" type="jack-audio"/>
 </cables>
</patchbay>

