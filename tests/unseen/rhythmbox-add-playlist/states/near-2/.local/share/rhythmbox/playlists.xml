<?xml version="1.0"?>
<rhythmdb-playlists>
  <playlist name="Evenings" show-browser="true" browser-position="180" search-type="search-match" type="static">
    <location>file:///home/user/Music/track3.wav</location>
    <location>file:///home/user/Music/track4.wav</location>
  </playlist>
  <playlist name="Morning" show-browser="false" browser-position="180" search-type="search-match" type="static">
    <location>file:///home/user/Music/track1.wav</location>
    <location>file:///home/user/Music/track3.wav</location>
    <location>file:///home/user/Music/track6.wav</location>
  </playlist>
  <playlist name="Practice" show-browser="true" browser-position="214" search-type="search-match" type="static"/>
  <playlist name="Road trip" show-browser="false" browser-position="180" search-type="search-match" type="static">
    <location>file:///home/user/Music/track6.wav</location>
    <location>file:///home/user/Music/track2.wav</location>
    <location>file:///home/user/Music/track5.wav</location>
  </playlist>
  <playlist name="Play Queue" show-browser="true" browser-position="180" search-type="search-match" type="queue"/>
</rhythmdb-playlists>
