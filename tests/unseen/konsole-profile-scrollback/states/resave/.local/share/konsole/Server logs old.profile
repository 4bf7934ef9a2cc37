[Appearance]
ColorScheme=Solarized

[General]
Directory=/var/log
Name=Server logs old
Parent=FALLBACK/
TerminalColumns=120

[Scrolling]
HistorySize=5000
