<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark modulename="engKJV2006eb" title="Watered earth" key="Psalms 65:9" moduledescription="King James Version" description="Opening"/>
  <Bookmark modulename="engKJV2006eb" title="Gleaning" key="Ruth 2:2" moduledescription="King James Version" description="First reading"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark modulename="engKJV2006eb" title="Seedtime" key="Genesis 8:22" moduledescription="King James Version" description="Opening"/>
 </Folder>
 <Folder caption="Advent 2026">
  <Bookmark modulename="engKJV2006eb" title="Great light" key="Isaiah 9:2" moduledescription="King James Version" description="Week one"/>
  <Bookmark modulename="engKJV2006eb" title="Wilderness" key="Isaiah 40:3" moduledescription="King James Version" description="Week two"/>
 </Folder>
</SwordBookmarks>
