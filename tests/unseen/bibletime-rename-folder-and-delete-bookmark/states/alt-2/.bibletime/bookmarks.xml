<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE DOC>
<SwordBookmarks syntaxVersion="1">
 <Folder caption="Harvest">
  <Bookmark key="Psalms 65:9" title="Watered earth" modulename="engKJV2006eb" moduledescription="King James Version" description="Opening"/>
  <Bookmark key="Ruth 2:2" title="Gleaning" modulename="engKJV2006eb" moduledescription="King James Version" description="First reading"/>
 </Folder>
 <Folder caption="Harvest 2025">
  <Bookmark key="Genesis 8:22" title="Seedtime" modulename="engKJV2006eb" moduledescription="King James Version" description="Opening"/>
 </Folder>
 <Folder caption="Advent 2026">
  <Bookmark key="Isaiah 9:2" title="Great light" modulename="engKJV2006eb" moduledescription="King James Version" description="Week one"/>
  <Bookmark key="Isaiah 40:3" title="Wilderness" modulename="engKJV2006eb" moduledescription="King James Version" description="Week two"/>
 </Folder>
</SwordBookmarks>
