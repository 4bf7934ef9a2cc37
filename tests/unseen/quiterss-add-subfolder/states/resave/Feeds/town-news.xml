<?xml version="1.0"?><rss version="2.0"><channel><title>Town News</title><description>Town News</description></channel></rss>
