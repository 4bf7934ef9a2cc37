<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark title="Watered earth" moduledescription="King James Version" key="Psalms 65:9" modulename="engKJV2006eb" description="Opening"/>
  <Bookmark title="Gleaning reward" moduledescription="King James Version" key="Ruth 2:12" modulename="engKJV2006eb" description="Spare"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark title="Seedtime" moduledescription="King James Version" key="Genesis 8:22" modulename="engKJV2006eb" description="Opening"/>
 </Folder>
 <Folder caption="Advent 2026">
  <Bookmark title="Great light" moduledescription="King James Version" key="Isaiah 9:2" modulename="engKJV2006eb" description="Week one"/>
  <Bookmark title="Wilderness" moduledescription="King James Version" key="Isaiah 40:3" modulename="engKJV2006eb" description="Week two"/>
 </Folder>
</SwordBookmarks>
