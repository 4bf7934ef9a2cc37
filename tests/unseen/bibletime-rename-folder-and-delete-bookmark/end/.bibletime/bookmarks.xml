<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark description="Opening" title="Watered earth" key="Psalms 65:9" modulename="engKJV2006eb" moduledescription="King James Version"/>
  <Bookmark description="First reading" title="Gleaning" key="Ruth 2:2" modulename="engKJV2006eb" moduledescription="King James Version"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark description="Opening" title="Seedtime" key="Genesis 8:22" modulename="engKJV2006eb" moduledescription="King James Version"/>
 </Folder>
 <Folder caption="Advent 2026">
  <Bookmark description="Week one" title="Great light" key="Isaiah 9:2" modulename="engKJV2006eb" moduledescription="King James Version"/>
  <Bookmark description="Week two" title="Wilderness" key="Isaiah 40:3" modulename="engKJV2006eb" moduledescription="King James Version"/>
 </Folder>
</SwordBookmarks>
