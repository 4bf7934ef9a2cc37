<?xml version="1.0"?>
<rss version="2.0"><channel><title>Rock Pool Log</title><description>Rock Pool Log</description><item><title>Rock Pool Log: December</title><guid isPermaLink="false">rock-pool-log-1</guid><pubDate>Tue, 01 Dec 2026 09:00:00 GMT</pubDate><description>This month in brief.</description></item></channel></rss>
