<?xml version="1.0"?><rss version="2.0"><channel><title>Compost Corner</title><description>Compost Corner</description></channel></rss>
