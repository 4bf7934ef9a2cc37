<?xml version="1.0"?><rss version="2.0"><channel><title>Seed Swap</title><description>Seed Swap</description></channel></rss>
