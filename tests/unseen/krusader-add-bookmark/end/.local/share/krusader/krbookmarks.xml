<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE xbel>
<xbel>
 <bookmark icon="" href="file:///home/user/Documents/Recipes">
  <title>Recipes</title>
 </bookmark>
 <folder icon="">
  <title>Work</title>
  <bookmark icon="" href="file:///home/user/Documents/Invoices/2025">
   <title>Invoices 2025</title>
  </bookmark>
  <bookmark icon="" href="file:///home/user/Documents/Invoices/2026-drafts">
   <title>Drafts</title>
  </bookmark>
  <bookmark icon="" href="file:///home/user/Documents/Invoices/2026">
   <title>Invoices 2026</title>
  </bookmark>
 </folder>
</xbel>
