<?xml version="1.0"?>
<rss version="2.0"><channel><title>Council Notices</title><description>Council Notices</description><item><title>Council Notices: December</title><guid isPermaLink="false">council-notices-1</guid><pubDate>Tue, 01 Dec 2026 09:00:00 GMT</pubDate><description>This month in brief.</description></item></channel></rss>
