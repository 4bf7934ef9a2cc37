<?xml version="1.0"?>
<rss version="2.0"><channel><title>Night Sky Weekly</title><description>Night Sky Weekly</description><item><title>Night Sky Weekly: December</title><guid isPermaLink="false">night-sky-weekly-1</guid><pubDate>Tue, 01 Dec 2026 09:00:00 GMT</pubDate><description>This month in brief.</description></item></channel></rss>
