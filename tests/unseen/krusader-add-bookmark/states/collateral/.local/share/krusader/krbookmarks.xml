<?xml version="1.0" encoding="UTF-8" ?>
<!DOCTYPE xbel>
<xbel>
 <bookmark href="file:///home/user/Documents/Recipes" icon="">
  <title>Recipes</title>
 </bookmark>
 <folder icon="">
  <title>Work</title>
  <bookmark href="file:///home/user/Documents/Invoices/2025" icon="">
   <title>Invoices 2025</title>
  </bookmark>
  <bookmark href="file:///home/user/Documents/Invoices/2026" icon="">
   <title>Invoices 2026</title>
  </bookmark>
 </folder>
</xbel>
