<?xml version="1.0" encoding="UTF-8" ?>
<xbel>
<bookmark href="/home/user/Documents/Recipes"><title>Recipes</title></bookmark>
<folder><title>Work</title><bookmark href="/home/user/Documents/Invoices/2025"><title>Invoices 2025</title></bookmark><bookmark href="/home/user/Documents/Invoices/2026-drafts"><title>Drafts</title></bookmark></folder>
</xbel>
