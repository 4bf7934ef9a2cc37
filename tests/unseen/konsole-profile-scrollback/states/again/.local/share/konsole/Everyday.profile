[Appearance]
ColorScheme=Solarized

[General]
Directory=/home/user
Name=Everyday
Parent=FALLBACK/
TerminalColumns=120

[Scrolling]
HistorySize=2000
