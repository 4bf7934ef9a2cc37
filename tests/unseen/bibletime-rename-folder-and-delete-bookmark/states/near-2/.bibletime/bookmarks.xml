<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark description="Opening" key="Psalms 65:9" modulename="engKJV2006eb" title="Watered earth" moduledescription="King James Version"/>
  <Bookmark description="First reading" key="Ruth 2:2" modulename="engKJV2006eb" title="Gleaning" moduledescription="King James Version"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark description="Opening" key="Genesis 8:22" modulename="engKJV2006eb" title="Seedtime" moduledescription="King James Version"/>
 </Folder>
 <Folder caption="Advent 2025">
  <Bookmark description="Week one" key="Isaiah 9:2" modulename="engKJV2006eb" title="Great light" moduledescription="King James Version"/>
  <Bookmark description="Week two" key="Isaiah 40:3" modulename="engKJV2006eb" title="Wilderness" moduledescription="King James Version"/>
 </Folder>
</SwordBookmarks>
