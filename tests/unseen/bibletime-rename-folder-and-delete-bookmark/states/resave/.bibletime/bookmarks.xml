<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark description="Opening" moduledescription="King James Version" key="Psalms 65:9" modulename="engKJV2006eb" title="Watered earth"/>
  <Bookmark description="First reading" moduledescription="King James Version" key="Ruth 2:2" modulename="engKJV2006eb" title="Gleaning"/>
  <Bookmark description="Spare" moduledescription="King James Version" key="Ruth 2:12" modulename="engKJV2006eb" title="Gleaning reward"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark description="Opening" moduledescription="King James Version" key="Genesis 8:22" modulename="engKJV2006eb" title="Seedtime"/>
 </Folder>
 <Folder caption="Advent">
  <Bookmark description="Week one" moduledescription="King James Version" key="Isaiah 9:2" modulename="engKJV2006eb" title="Great light"/>
  <Bookmark description="Week two" moduledescription="King James Version" key="Isaiah 40:3" modulename="engKJV2006eb" title="Wilderness"/>
 </Folder>
</SwordBookmarks>
