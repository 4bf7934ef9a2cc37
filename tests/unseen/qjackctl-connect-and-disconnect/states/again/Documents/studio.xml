<!DOCTYPE patchbay>
<patchbay version="0.9.9" name="studio">
 <output-sockets>
  <socket exclusive="off" type="jack-audio" name="Drums" client="hydrogen">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" name="Mic" client="system">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" name="Synth" client="yoshimi">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket exclusive="off" type="jack-audio" name="Headphones" client="system">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" name="Recorder" client="ardour">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" name="Speakers" client="system">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable output="Drums" input="Speakers" type="jack-audio"/>
  <cable output="Mic" input="Recorder" type="jack-audio"/>
  <cable output="Synth" input="Speakers" type="jack-audio"/>
  <cable output="Synth" input="Headphones" type="jack-audio"/>
 </cables>
</patchbay>

