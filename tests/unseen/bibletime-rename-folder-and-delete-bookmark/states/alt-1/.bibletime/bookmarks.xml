<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark modulename="engKJV2006eb" moduledescription="King James Version" key="Psalms 65:9" title="Watered earth" description="Opening"/>
  <Bookmark modulename="engKJV2006eb" moduledescription="King James Version" key="Ruth 2:2" title="Gleaning" description="First reading"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark modulename="engKJV2006eb" moduledescription="King James Version" key="Genesis 8:22" title="Seedtime" description="Opening"/>
 </Folder>
 <Folder caption="Advent 2026">
  <Bookmark modulename="engKJV2006eb" moduledescription="King James Version" key="Isaiah 9:2" title="Great light" description="Week one"/>
  <Bookmark modulename="engKJV2006eb" moduledescription="King James Version" key="Isaiah 40:3" title="Wilderness" description="Week two"/>
 </Folder>
</SwordBookmarks>
