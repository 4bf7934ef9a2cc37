<?xml version='1.0' encoding='UTF-8' ?>

<account version='1.0'>
	<account>
		<protocol>prpl-jabber</protocol>
		<name>wren@chat.example/</name>
		<statuses>
			<status type='available' name='Available' active='false'>
				<attributes/>
			</status>
			<status type='mood' name='Feeling' active='false'>
				<attributes/>
			</status>
			<status type='freeforchat' name='Chatty' active='false'>
				<attributes/>
			</status>
			<status type='away' name='Away' active='false'>
				<attributes/>
			</status>
			<status type='extended_away' name='Extended away' active='false'>
				<attributes/>
			</status>
			<status type='dnd' name='Do Not Disturb' active='false'>
				<attributes/>
			</status>
			<status type='offline' name='Offline' active='true'>
				<attributes/>
			</status>
		</statuses>
		<settings>
			<setting name='connection_security' type='string'>require_tls</setting>
		</settings>
		<settings ui='gtk-gaim'>
			<setting name='auto-login' type='bool'>1</setting>
		</settings>
		<current_error/>
	</account>
</account>
