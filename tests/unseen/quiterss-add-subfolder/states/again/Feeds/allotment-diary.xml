<?xml version="1.0"?><rss version="2.0"><channel><title>Allotment Diary</title><description>Allotment Diary</description></channel></rss>
