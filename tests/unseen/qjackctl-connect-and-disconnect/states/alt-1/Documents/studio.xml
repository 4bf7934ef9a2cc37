<!DOCTYPE patchbay>
<patchbay name="studio" version="0.9.9">
 <output-sockets>
  <socket name="Drums" client="hydrogen" type="jack-audio" exclusive="off">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket name="Mic" client="system" type="jack-audio" exclusive="off">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket name="Synth" client="yoshimi" type="jack-audio" exclusive="off">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket name="Headphones" client="system" type="jack-audio" exclusive="off">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket name="Recorder" client="ardour" type="jack-audio" exclusive="off">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket name="Speakers" client="system" type="jack-audio" exclusive="off">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable input="Speakers" output="Drums" type="jack-audio"/>
  <cable input="Recorder" output="Mic" type="jack-audio"/>
  <cable input="Speakers" output="Synth" type="jack-audio"/>
  <cable input="Headphones" output="Synth" type="jack-audio"/>
 </cables>
</patchbay>

