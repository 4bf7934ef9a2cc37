[Appearance]
ColorScheme=Solarized

[General]
Directory=/var/log/apt
Name=Server logs old
Parent=FALLBACK/
TerminalColumns=120

[Scrolling]
HistorySize=25000
