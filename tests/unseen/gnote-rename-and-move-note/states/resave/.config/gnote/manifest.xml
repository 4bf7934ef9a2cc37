<?xml version="1.0"?>
<manifest xmlns="http://beatniksoftware.com/tomboy"><last-sync-date>2027-01-10T11:08:22.173187Z</last-sync-date><last-sync-rev>-1</last-sync-rev><server-id></server-id><note-revisions/><note-deletions/></manifest>
