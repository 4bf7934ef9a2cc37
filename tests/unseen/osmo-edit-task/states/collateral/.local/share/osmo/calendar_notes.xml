<?xml version="1.0" encoding="utf-8"?>
<osmo_calendar_notes>
  <day_categories/>
</osmo_calendar_notes>
