<!DOCTYPE patchbay>
<patchbay name="studio" version="0.9.9">
 <output-sockets>
  <socket exclusive="off" name="Drums" type="jack-audio" client="hydrogen">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket exclusive="off" name="Mic" type="jack-audio" client="system">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket exclusive="off" name="Synth" type="jack-audio" client="yoshimi">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket exclusive="off" name="Headphones" type="jack-audio" client="system">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket exclusive="off" name="Recorder" type="jack-audio" client="ardour">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket exclusive="off" name="Speakers" type="jack-audio" client="system">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable output="Drums" input="Speakers" type="jack-audio"/>
  <cable output="Mic" input="Recorder" type="jack-audio"/>
  <cable output="Synth" input="Speakers" type="jack-audio"/>
  <cable output="Synth" input="Recorder" type="jack-audio"/>
 </cables>
</patchbay>

