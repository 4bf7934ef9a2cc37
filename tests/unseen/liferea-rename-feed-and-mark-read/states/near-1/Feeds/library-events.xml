<?xml version="1.0"?>
<rss version="2.0"><channel><title>Library Events</title><description>Library Events</description><item><title>Library Events: December</title><guid isPermaLink="false">library-events-1</guid><pubDate>Tue, 01 Dec 2026 09:00:00 GMT</pubDate><description>This month in brief.</description></item></channel></rss>
