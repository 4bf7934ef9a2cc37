<?xml version="1.0"?><rss version="2.0"><channel><title>Town News Sport</title><description>Town News Sport</description></channel></rss>
