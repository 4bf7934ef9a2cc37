<?xml version="1.0"?>
<rss version="2.0"><channel><title>Council Minutes</title><description>Council Minutes</description><item><title>Council Minutes: December</title><guid isPermaLink="false">council-minutes-1</guid><pubDate>Tue, 01 Dec 2026 09:00:00 GMT</pubDate><description>This month in brief.</description></item></channel></rss>
