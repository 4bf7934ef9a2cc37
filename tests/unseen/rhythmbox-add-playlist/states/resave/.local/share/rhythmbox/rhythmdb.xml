<?xml version="1.0" standalone="yes"?>
<rhythmdb version="2.0">
  <entry type="song">
    <title>Night Ferry</title>
    <genre>Folk</genre>
    <artist>The Quay Lanterns</artist>
    <album>Harbour Songs</album>
    <track-number>4</track-number>
    <duration>1</duration>
    <file-size>8044</file-size>
    <location>file:///home/user/Music/track4.wav</location>
    <mtime>1704110400</mtime>
    <first-seen>1790000000</first-seen>
    <last-seen>1799568620</last-seen>
    <date>0</date>
    <media-type>audio/x-wav</media-type>
  </entry>
  <entry type="song">
    <title>Night Ferry (Demo)</title>
    <genre>Folk</genre>
    <artist>The Quay Lanterns</artist>
    <album>Harbour Songs</album>
    <track-number>5</track-number>
    <duration>1</duration>
    <file-size>8044</file-size>
    <location>file:///home/user/Music/track5.wav</location>
    <mtime>1704110400</mtime>
    <first-seen>1790000000</first-seen>
    <last-seen>1799568620</last-seen>
    <date>0</date>
    <media-type>audio/x-wav</media-type>
  </entry>
  <entry type="song">
    <title>Paper Boats</title>
    <genre>Folk</genre>
    <artist>The Quay Lanterns</artist>
    <album>Harbour Songs</album>
    <track-number>3</track-number>
    <duration>1</duration>
    <file-size>8044</file-size>
    <location>file:///home/user/Music/track3.wav</location>
    <mtime>1704110400</mtime>
    <first-seen>1790000000</first-seen>
    <last-seen>1799568620</last-seen>
    <date>0</date>
    <media-type>audio/x-wav</media-type>
  </entry>
  <entry type="song">
    <title>Low Tide</title>
    <genre>Folk</genre>
    <artist>The Quay Lanterns</artist>
    <album>Harbour Songs</album>
    <track-number>1</track-number>
    <duration>1</duration>
    <file-size>8044</file-size>
    <location>file:///home/user/Music/track1.wav</location>
    <mtime>1704110400</mtime>
    <first-seen>1790000000</first-seen>
    <last-seen>1799568620</last-seen>
    <date>0</date>
    <media-type>audio/x-wav</media-type>
  </entry>
  <entry type="song">
    <title>Low Tide (Live)</title>
    <genre>Folk</genre>
    <artist>The Quay Lanterns</artist>
    <album>Harbour Songs</album>
    <track-number>2</track-number>
    <duration>1</duration>
    <file-size>8044</file-size>
    <location>file:///home/user/Music/track2.wav</location>
    <mtime>1704110400</mtime>
    <first-seen>1790000000</first-seen>
    <last-seen>1799568620</last-seen>
    <date>0</date>
    <media-type>audio/x-wav</media-type>
  </entry>
  <entry type="song">
    <title>Salt Road</title>
    <genre>Folk</genre>
    <artist>The Quay Lanterns</artist>
    <album>Harbour Songs</album>
    <track-number>6</track-number>
    <duration>1</duration>
    <file-size>8044</file-size>
    <location>file:///home/user/Music/track6.wav</location>
    <mtime>1704110400</mtime>
    <first-seen>1790000000</first-seen>
    <last-seen>1799568620</last-seen>
    <date>0</date>
    <media-type>audio/x-wav</media-type>
  </entry>
</rhythmdb>
