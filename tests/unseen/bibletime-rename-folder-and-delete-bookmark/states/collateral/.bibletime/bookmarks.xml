<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark key="Psalms 65:9" modulename="engKJV2006eb" title="Watered earth" description="Opening" moduledescription="King James Version"/>
  <Bookmark key="Ruth 2:2" modulename="engKJV2006eb" title="Gleaning" description="First reading" moduledescription="King James Version"/>
 </Folder>
 <Folder caption="Harvest 2026">
  <Bookmark key="Genesis 8:22" modulename="engKJV2006eb" title="Seedtime" description="Opening" moduledescription="King James Version"/>
 </Folder>
 <Folder caption="Advent 2026">
  <Bookmark key="Isaiah 9:2" modulename="engKJV2006eb" title="Great light" description="Week one" moduledescription="King James Version"/>
  <Bookmark key="Isaiah 40:3" modulename="engKJV2006eb" title="Wilderness" description="Week two" moduledescription="King James Version"/>
 </Folder>
</SwordBookmarks>
