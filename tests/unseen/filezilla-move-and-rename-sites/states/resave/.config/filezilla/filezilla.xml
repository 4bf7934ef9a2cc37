<?xml version="1.0" encoding="UTF-8"?>
<FileZilla3 version="3.63.0" platform="*nix">
	<Settings>
		<Setting name="Use Pasv mode">1</Setting>
		<Setting name="Limit local ports">0</Setting>
		<Setting name="Limit ports low">6000</Setting>
		<Setting name="Limit ports high">7000</Setting>
		<Setting name="Limit ports offset">0</Setting>
		<Setting name="External IP mode">0</Setting>
		<Setting name="External IP"></Setting>
		<Setting name="External address resolver">http://ip.filezilla-project.org/ip.php</Setting>
		<Setting name="Last resolved IP"></Setting>
		<Setting name="No external ip on local conn">1</Setting>
		<Setting name="Pasv reply fallback mode">0</Setting>
		<Setting name="Timeout">20</Setting>
		<Setting name="Logging Debug Level">0</Setting>
		<Setting name="Logging Raw Listing">0</Setting>
		<Setting name="Allow transfermode fallback">1</Setting>
		<Setting name="Reconnect count">2</Setting>
		<Setting name="Reconnect delay">5</Setting>
		<Setting name="Enable speed limits">0</Setting>
		<Setting name="Speedlimit inbound">1000</Setting>
		<Setting name="Speedlimit outbound">100</Setting>
		<Setting name="Speedlimit burst tolerance">0</Setting>
		<Setting name="Preallocate space">0</Setting>
		<Setting name="View hidden files">0</Setting>
		<Setting name="Preserve timestamps">0</Setting>
		<Setting name="Socket recv buffer size (v2)">4194304</Setting>
		<Setting name="Socket send buffer size (v2)">262144</Setting>
		<Setting name="FTP Keep-alive commands">0</Setting>
		<Setting name="FTP Proxy type">0</Setting>
		<Setting name="FTP Proxy host"></Setting>
		<Setting name="FTP Proxy user"></Setting>
		<Setting name="FTP Proxy password"></Setting>
		<Setting name="FTP Proxy login sequence"></Setting>
		<Setting name="SFTP keyfiles" platform="unix"></Setting>
		<Setting name="SFTP compression">0</Setting>
		<Setting name="Proxy type">0</Setting>
		<Setting name="Proxy host"></Setting>
		<Setting name="Proxy port">0</Setting>
		<Setting name="Proxy user"></Setting>
		<Setting name="Proxy password"></Setting>
		<Setting name="Logging file" platform="unix"></Setting>
		<Setting name="Logging filesize limit">10</Setting>
		<Setting name="Size format">0</Setting>
		<Setting name="Size thousands separator">1</Setting>
		<Setting name="Size decimal places">1</Setting>
		<Setting name="TCP Keepalive Interval">15</Setting>
		<Setting name="Cache TTL">600</Setting>
		<Setting name="Minimum TLS Version">2</Setting>
		<Setting name="Kiosk mode">0</Setting>
		<Setting name="Master password encryptor"></Setting>
		<Setting name="Trust system trust store">0</Setting>
		<Setting name="Ascii Binary mode">0</Setting>
		<Setting name="Auto Ascii files">ac|am|asp|bat|c|cfm|cgi|conf|cpp|css|dhtml|diff|diz|h|hpp|htm|html|in|inc|java|js|jsp|lua|m4|mak|md5|nfo|nsh|nsi|pas|patch|pem|php|phtml|pl|po|pot|py|qmail|sh|sha1|sha256|sha512|shtml|sql|svg|tcl|tpl|txt|vbs|xhtml|xml|xrc</Setting>
		<Setting name="Auto Ascii no extension">1</Setting>
		<Setting name="Auto Ascii dotfiles">1</Setting>
		<Setting name="Comparison threshold">1</Setting>
		<Setting name="Cache directory" platform="unix"></Setting>
		<Setting name="Number of Transfers">2</Setting>
		<Setting name="Language Code"></Setting>
		<Setting name="Concurrent download limit">0</Setting>
		<Setting name="Concurrent upload limit">0</Setting>
		<Setting name="Show debug menu">0</Setting>
		<Setting name="File exists action download">0</Setting>
		<Setting name="File exists action upload">0</Setting>
		<Setting name="Allow ascii resume">0</Setting>
		<Setting name="Greeting resources"></Setting>
		<Setting name="Onetime Dialogs"></Setting>
		<Setting name="Show Tree Local">1</Setting>
		<Setting name="Show Tree Remote">1</Setting>
		<Setting name="File Pane Layout">0</Setting>
		<Setting name="File Pane Swap">0</Setting>
		<Setting name="Filelist directory sort">0</Setting>
		<Setting name="Filelist name sort">1</Setting>
		<Setting name="Queue successful autoclear">0</Setting>
		<Setting name="Time Format"></Setting>
		<Setting name="Date Format"></Setting>
		<Setting name="Show message log">1</Setting>
		<Setting name="Show queue">1</Setting>
		<Setting name="Default editor" platform="unix"></Setting>
		<Setting name="Always use default editor">0</Setting>
		<Setting name="File associations (v2)" platform="unix"></Setting>
		<Setting name="Comparison mode">1</Setting>
		<Setting name="Icon theme">default</Setting>
		<Setting name="Icon scale">125</Setting>
		<Setting name="Timestamp in message log">0</Setting>
		<Setting name="Sitemanager last selected"></Setting>
		<Setting name="Filelist status bar">1</Setting>
		<Setting name="Filter toggle state">0</Setting>
		<Setting name="Show quickconnect bar">1</Setting>
		<Setting name="Messagelog position">0</Setting>
		<Setting name="File doubleclick action">0</Setting>
		<Setting name="Dir doubleclick action">0</Setting>
		<Setting name="Minimize to tray">0</Setting>
		<Setting name="Search column widths"></Setting>
		<Setting name="Search column shown"></Setting>
		<Setting name="Search column order"></Setting>
		<Setting name="Search window size"></Setting>
		<Setting name="Comparison hide identical">0</Setting>
		<Setting name="Search sort order"></Setting>
		<Setting name="Edit track local">1</Setting>
		<Setting name="Prevent idle sleep">1</Setting>
		<Setting name="Filteredit window size"></Setting>
		<Setting name="Enable invalid char filter">1</Setting>
		<Setting name="Invalid char replace">_</Setting>
		<Setting name="Already connected choice">0</Setting>
		<Setting name="Edit status dialog size"></Setting>
		<Setting name="Display current speed">0</Setting>
		<Setting name="Toolbar hidden">0</Setting>
		<Setting name="Strip VMS revisions">0</Setting>
		<Setting name="Startup action">0</Setting>
		<Setting name="Persistent Choices">0</Setting>
		<Setting name="Queue completion action">1</Setting>
		<Setting name="Queue completion command"></Setting>
		<Setting name="Drag and Drop disabled">0</Setting>
		<Setting name="Disable update footer">0</Setting>
		<Setting name="Highest shown overlay id">0</Setting>
		<Setting name="Greeting version">3.63.0</Setting>
		<Setting name="Prompt password save">1</Setting>
		<Setting name="Site Manager position">0 97 122 1082 533 </Setting>
		<Setting name="Queue column widths">180 60 180 80 60 150</Setting>
		<Setting name="Local filelist colwidths">170 80 120 120</Setting>
		<Setting name="Remote filelist colwidths">150 75 80 100 80 85</Setting>
		<Setting name="Window position and size">1 0 0 1198 636 </Setting>
		<Setting name="Splitter positions (v2)">50 -212 500000000 100 100 500000000</Setting>
		<Setting name="Local filelist shown columns">1111</Setting>
		<Setting name="Remote filelist shown columns">111111</Setting>
		<Setting name="Local filelist column order">0,1,2,3</Setting>
		<Setting name="Remote filelist column order">0,1,2,3,4,5</Setting>
		<Setting name="Tab data" sensitive="1">
			<Tabs>
				<Tab selected="1">
					<Host />
					<Port>21</Port>
					<Protocol>-1</Protocol>
					<Logontype>0</Logontype>
					<BypassProxy>0</BypassProxy>
					<Site></Site>
					<RemotePath></RemotePath>
					<LocalPath>/home/user/</LocalPath>
				</Tab>
			</Tabs>
		</Setting>
		<Setting name="Local filelist sortorder">0 0</Setting>
		<Setting name="Remote filelist sortorder">0 0</Setting>
	</Settings>
</FileZilla3>
