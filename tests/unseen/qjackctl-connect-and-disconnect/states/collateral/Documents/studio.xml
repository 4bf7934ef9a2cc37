<!DOCTYPE patchbay>
<patchbay name="studio" version="0.9.9">
 <output-sockets>
  <socket name="Drums" type="jack-audio" exclusive="off" client="hydrogen">
   <plug>out_L</plug>
   <plug>out_R</plug>
  </socket>
  <socket name="Mic" type="jack-audio" exclusive="off" client="system">
   <plug>capture_1</plug>
   <plug>capture_2</plug>
  </socket>
  <socket name="Synth" type="jack-audio" exclusive="off" client="yoshimi">
   <plug>left</plug>
   <plug>right</plug>
  </socket>
 </output-sockets>
 <input-sockets>
  <socket name="Headphones" type="jack-audio" exclusive="off" client="system">
   <plug>playback_3</plug>
   <plug>playback_4</plug>
  </socket>
  <socket name="Recorder" type="jack-audio" exclusive="off" client="ardour">
   <plug>in_1</plug>
   <plug>in_2</plug>
  </socket>
  <socket name="Speakers" type="jack-audio" exclusive="off" client="system">
   <plug>playback_1</plug>
   <plug>playback_2</plug>
  </socket>
 </input-sockets>
 <slots/>
 <cables>
  <cable output="Mic" type="jack-audio" input="Recorder"/>
  <cable output="Synth" type="jack-audio" input="Speakers"/>
  <cable output="Synth" type="jack-audio" input="Headphones"/>
 </cables>
</patchbay>

