<?xml version="1.0" encoding="utf-8"?>
<osmo_notes>
  <category_entries/>
  <notes_entries/>
</osmo_notes>
