<!DOCTYPE patchbay>
<patchbay version="0.9.9" name="studio">
 <output-sockets>
  <socket exclusive="off" type="jack-audio" client="hydrogen" name="Drums">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" client="system" name="Mic">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" client="yoshimi" name="Synth">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket exclusive="off" type="jack-audio" client="system" name="Headphones">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" client="ardour" name="Recorder">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket exclusive="off" type="jack-audio" client="system" name="Speakers">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable input="Speakers" type="jack-audio" output="Drums"/>
  <cable input="Recorder" type="jack-audio" output="Mic"/>
  <cable input="Speakers" type="jack-audio" output="Synth"/>
  <cable input="Headphones" type="jack-audio" output="Synth"/>
 </cables>
</patchbay>

