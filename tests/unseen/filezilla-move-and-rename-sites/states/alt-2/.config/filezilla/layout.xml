<?xml version="1.0"?>
<FileZilla3 version="3.63.0" platform="*nix">
	<Layout Builddate="2023-12-22" Buildtime="11:35:10">
		<Resources>
			<xrc file="dialogs.xrc" date="1703244910" />
			<xrc file="netconfwizard.xrc" date="1703244910" />
		</Resources>
		<Language id="en_US" date="">
			<Font font="Sans 10" width="836" height="17" />
		</Language>
	</Layout>
</FileZilla3>
