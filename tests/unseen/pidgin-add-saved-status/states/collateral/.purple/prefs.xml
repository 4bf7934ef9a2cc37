<?xml version='1.0' encoding='UTF-8' ?>

<pref version='1' name='/'>
	<pref name='purple'>
		<pref name='away'>
			<pref name='idle_reporting' type='string' value='system'/>
			<pref name='away_when_idle' type='bool' value='1'/>
			<pref name='mins_before_away' type='int' value='5'/>
			<pref name='auto_reply' type='string' value='awayidle'/>
		</pref>
		<pref name='buddies'/>
		<pref name='contact'>
			<pref name='last_match' type='bool' value='0'/>
		</pref>
		<pref name='debug'>
			<pref name='timestamps' type='bool' value='1'/>
		</pref>
		<pref name='media'>
			<pref name='audio'>
				<pref name='silence_threshold' type='int' value='5'/>
				<pref name='volume'>
					<pref name='input' type='int' value='10'/>
					<pref name='output' type='int' value='10'/>
				</pref>
			</pref>
		</pref>
		<pref name='status'>
			<pref name='scores'>
				<pref name='offline' type='int' value='-500'/>
				<pref name='available' type='int' value='100'/>
				<pref name='invisible' type='int' value='-50'/>
				<pref name='away' type='int' value='-100'/>
				<pref name='extended_away' type='int' value='-200'/>
				<pref name='idle' type='int' value='0'/>
				<pref name='offline_msg' type='int' value='-5'/>
			</pref>
		</pref>
		<pref name='savedstatus'>
			<pref name='default' type='int' value='1799590727'/>
			<pref name='startup' type='int' value='0'/>
			<pref name='startup_current_status' type='bool' value='1'/>
			<pref name='idleaway' type='int' value='0'/>
			<pref name='isidleaway' type='bool' value='0'/>
		</pref>
		<pref name='conversations'>
			<pref name='chat'>
				<pref name='show_nick_change' type='bool' value='1'/>
			</pref>
			<pref name='im'>
				<pref name='send_typing' type='bool' value='1'/>
			</pref>
		</pref>
		<pref name='logging'>
			<pref name='log_ims' type='bool' value='1'/>
			<pref name='log_chats' type='bool' value='1'/>
			<pref name='log_system' type='bool' value='0'/>
			<pref name='format' type='string' value='html'/>
		</pref>
		<pref name='network'>
			<pref name='stun_server' type='string' value=''/>
			<pref name='turn_server' type='string' value=''/>
			<pref name='turn_port' type='int' value='3478'/>
			<pref name='turn_port_tcp' type='int' value='3478'/>
			<pref name='turn_username' type='string' value=''/>
			<pref name='turn_password' type='string' value=''/>
			<pref name='auto_ip' type='bool' value='0'/>
			<pref name='public_ip' type='string' value=''/>
			<pref name='map_ports' type='bool' value='0'/>
			<pref name='ports_range_use' type='bool' value='0'/>
			<pref name='ports_range_start' type='int' value='1024'/>
			<pref name='ports_range_end' type='int' value='2048'/>
		</pref>
		<pref name='proxy'>
			<pref name='type' type='string' value='none'/>
			<pref name='host' type='string' value=''/>
			<pref name='port' type='int' value='0'/>
			<pref name='username' type='string' value=''/>
			<pref name='password' type='string' value=''/>
			<pref name='socks4_remotedns' type='bool' value='0'/>
		</pref>
		<pref name='sound'>
			<pref name='while_status' type='int' value='1'/>
		</pref>
	</pref>
	<pref name='plugins'>
		<pref name='core'>
			<pref name='nss_prefs'>
				<pref name='cipher_list' type='stringlist'/>
				<pref name='min_tls' type='int' value='0'/>
				<pref name='max_tls' type='int' value='0'/>
			</pref>
			<pref name='joinpart'>
				<pref name='delay' type='int' value='10'/>
				<pref name='threshold' type='int' value='20'/>
				<pref name='hide_buddies' type='bool' value='0'/>
			</pref>
			<pref name='newline'>
				<pref name='im' type='bool' value='1'/>
				<pref name='chat' type='bool' value='1'/>
			</pref>
			<pref name='core-plugin_pack-autoaccept'>
				<pref name='path' type='string' value='/home/user/.purple/autoaccept'/>
				<pref name='notify' type='bool' value='1'/>
				<pref name='newdir' type='bool' value='1'/>
				<pref name='escape' type='bool' value='1'/>
			</pref>
			<pref name='psychic'>
				<pref name='buddies_only' type='bool' value='0'/>
				<pref name='show_notice' type='bool' value='1'/>
				<pref name='activate_online' type='bool' value='1'/>
			</pref>
			<pref name='statenotify'>
				<pref name='notify_away' type='bool' value='1'/>
				<pref name='notify_idle' type='bool' value='1'/>
				<pref name='notify_signon' type='bool' value='1'/>
			</pref>
			<pref name='core-plugin_pack-offlinemsg'>
				<pref name='always' type='bool' value='0'/>
			</pref>
		</pref>
		<pref name='lopl'/>
		<pref name='prpl'>
			<pref name='meanwhile'>
				<pref name='blist_action' type='int' value='4'/>
			</pref>
		</pref>
		<pref name='gtk'>
			<pref name='gtk-plugin_pack-markerline'>
				<pref name='ims' type='bool' value='0'/>
				<pref name='chats' type='bool' value='1'/>
			</pref>
			<pref name='musicmessaging'>
				<pref name='editor_path' type='string' value='/usr/bin/gscore'/>
			</pref>
			<pref name='timestamp'>
				<pref name='interval' type='int' value='300000'/>
			</pref>
			<pref name='transparency'>
				<pref name='im_enabled' type='bool' value='0'/>
				<pref name='im_alpha' type='int' value='255'/>
				<pref name='im_slider' type='bool' value='0'/>
				<pref name='im_solid_onfocus' type='bool' value='0'/>
				<pref name='im_always_on_top' type='bool' value='0'/>
				<pref name='bl_enabled' type='bool' value='0'/>
				<pref name='bl_alpha' type='int' value='255'/>
				<pref name='bl_solid_onfocus' type='bool' value='0'/>
				<pref name='bl_always_on_top' type='bool' value='0'/>
			</pref>
			<pref name='gtk-plugin_pack-convcolors'>
				<pref name='ignore_incoming' type='bool' value='1'/>
				<pref name='chats' type='bool' value='1'/>
				<pref name='ims' type='bool' value='1'/>
				<pref name='send'>
					<pref name='color' type='string' value='#909090'/>
					<pref name='format' type='int' value='0'/>
					<pref name='enabled' type='bool' value='1'/>
				</pref>
				<pref name='recv'>
					<pref name='color' type='string' value='#000000'/>
					<pref name='format' type='int' value='0'/>
					<pref name='enabled' type='bool' value='1'/>
				</pref>
				<pref name='system'>
					<pref name='color' type='string' value='#50a050'/>
					<pref name='format' type='int' value='2'/>
					<pref name='enabled' type='bool' value='1'/>
				</pref>
				<pref name='error'>
					<pref name='color' type='string' value='#ff0000'/>
					<pref name='format' type='int' value='5'/>
					<pref name='enabled' type='bool' value='1'/>
				</pref>
				<pref name='nick'>
					<pref name='color' type='string' value='#0000dd'/>
					<pref name='format' type='int' value='1'/>
					<pref name='enabled' type='bool' value='1'/>
				</pref>
			</pref>
			<pref name='purplerc'>
				<pref name='set'>
					<pref name='gtk-font-name' type='bool' value='0'/>
					<pref name='gtk-key-theme-name' type='bool' value='0'/>
					<pref name='color'>
						<pref name='GtkIMHtml::hyperlink-color' type='bool' value='0'/>
						<pref name='GtkIMHtml::hyperlink-visited-color' type='bool' value='0'/>
						<pref name='GtkIMHtml::send-name-color' type='bool' value='0'/>
						<pref name='GtkIMHtml::receive-name-color' type='bool' value='0'/>
						<pref name='GtkIMHtml::highlight-name-color' type='bool' value='0'/>
						<pref name='GtkIMHtml::action-name-color' type='bool' value='0'/>
						<pref name='GtkIMHtml::typing-notification-color' type='bool' value='0'/>
					</pref>
					<pref name='size'>
						<pref name='GtkTreeView::horizontal_separator' type='bool' value='0'/>
					</pref>
					<pref name='font'>
						<pref name='*pidgin_conv_entry' type='bool' value='0'/>
						<pref name='*pidgin_conv_imhtml' type='bool' value='0'/>
						<pref name='*pidgin_request_imhtml' type='bool' value='0'/>
						<pref name='*pidgin_notify_imhtml' type='bool' value='0'/>
					</pref>
					<pref name='disable-typing-notification' type='bool' value='0'/>
				</pref>
				<pref name='gtk-font-name' type='string' value=''/>
				<pref name='gtk-key-theme-name' type='string' value=''/>
				<pref name='color'>
					<pref name='GtkIMHtml::hyperlink-color' type='string' value=''/>
					<pref name='GtkIMHtml::hyperlink-visited-color' type='string' value=''/>
					<pref name='GtkIMHtml::send-name-color' type='string' value=''/>
					<pref name='GtkIMHtml::receive-name-color' type='string' value=''/>
					<pref name='GtkIMHtml::highlight-name-color' type='string' value=''/>
					<pref name='GtkIMHtml::action-name-color' type='string' value=''/>
					<pref name='GtkIMHtml::typing-notification-color' type='string' value=''/>
				</pref>
				<pref name='size'>
					<pref name='GtkTreeView::horizontal_separator' type='int' value='0'/>
				</pref>
				<pref name='font'>
					<pref name='*pidgin_conv_entry' type='string' value=''/>
					<pref name='*pidgin_conv_imhtml' type='string' value=''/>
					<pref name='*pidgin_request_imhtml' type='string' value=''/>
					<pref name='*pidgin_notify_imhtml' type='string' value=''/>
				</pref>
				<pref name='disable-typing-notification' type='bool' value='0'/>
			</pref>
			<pref name='X11'>
				<pref name='gestures'>
					<pref name='visual' type='bool' value='0'/>
				</pref>
				<pref name='notify'>
					<pref name='type_im' type='bool' value='1'/>
					<pref name='type_im_sys' type='bool' value='0'/>
					<pref name='type_chat' type='bool' value='0'/>
					<pref name='type_chat_nick' type='bool' value='0'/>
					<pref name='type_chat_sys' type='bool' value='0'/>
					<pref name='type_focused' type='bool' value='0'/>
					<pref name='method_string' type='bool' value='0'/>
					<pref name='title_string' type='string' value='(*)'/>
					<pref name='method_urgent' type='bool' value='0'/>
					<pref name='method_count' type='bool' value='0'/>
					<pref name='method_count_xprop' type='bool' value='0'/>
					<pref name='method_raise' type='bool' value='0'/>
					<pref name='method_present' type='bool' value='0'/>
					<pref name='notify_focus' type='bool' value='1'/>
					<pref name='notify_click' type='bool' value='0'/>
					<pref name='notify_type' type='bool' value='1'/>
					<pref name='notify_send' type='bool' value='1'/>
					<pref name='notify_switch' type='bool' value='1'/>
				</pref>
			</pref>
			<pref name='cap'>
				<pref name='max_seen_difference' type='int' value='1'/>
				<pref name='max_msg_difference' type='int' value='10'/>
				<pref name='threshold' type='int' value='5'/>
			</pref>
			<pref name='timestamp_format'>
				<pref name='force' type='string' value='default'/>
				<pref name='use_dates'>
					<pref name='conversation' type='string' value='automatic'/>
					<pref name='log' type='string' value='automatic'/>
				</pref>
			</pref>
			<pref name='extplacement'>
				<pref name='placement_number' type='int' value='4'/>
				<pref name='placement_number_separate' type='bool' value='0'/>
			</pref>
		</pref>
	</pref>
	<pref name='pidgin'>
		<pref name='browsers'>
			<pref name='browser' type='string' value='custom'/>
			<pref name='place' type='int' value='0'/>
			<pref name='manual_command' type='string' value='sensible-browser'/>
		</pref>
		<pref name='plugins'>
			<pref name='loaded' type='pathlist'/>
		</pref>
		<pref name='filelocations'>
			<pref name='last_save_folder' type='path' value=''/>
			<pref name='last_open_folder' type='path' value=''/>
			<pref name='last_icon_folder' type='path' value=''/>
		</pref>
		<pref name='smileys'>
			<pref name='theme' type='string' value='Default'/>
		</pref>
		<pref name='vvconfig'>
			<pref name='audio'>
				<pref name='src'>
					<pref name='device' type='string' value='autoaudiosrc'/>
				</pref>
				<pref name='sink'>
					<pref name='device' type='string' value='autoaudiosink'/>
				</pref>
			</pref>
			<pref name='video'>
				<pref name='src'>
					<pref name='device' type='string' value='autovideosrc'/>
				</pref>
				<pref name='sink'>
					<pref name='device' type='string' value='autovideosink'/>
				</pref>
			</pref>
		</pref>
		<pref name='debug'>
			<pref name='enabled' type='bool' value='0'/>
			<pref name='filterlevel' type='int' value='0'/>
			<pref name='style' type='int' value='3'/>
			<pref name='toolbar' type='bool' value='1'/>
			<pref name='width' type='int' value='450'/>
			<pref name='height' type='int' value='250'/>
			<pref name='regex' type='string' value=''/>
			<pref name='filter' type='bool' value='0'/>
			<pref name='invert' type='bool' value='0'/>
			<pref name='case_insensitive' type='bool' value='0'/>
			<pref name='highlight' type='bool' value='0'/>
		</pref>
		<pref name='status'>
			<pref name='icon-theme' type='string' value=''/>
			<pref name='icon-theme-dir' type='path' value=''/>
			<pref name='dialog'>
				<pref name='width' type='int' value='550'/>
				<pref name='height' type='int' value='250'/>
			</pref>
		</pref>
		<pref name='stock'>
			<pref name='icon-theme' type='string' value=''/>
			<pref name='icon-theme-dir' type='path' value=''/>
		</pref>
		<pref name='sound'>
			<pref name='enabled'>
				<pref name='login' type='bool' value='1'/>
				<pref name='logout' type='bool' value='1'/>
				<pref name='im_recv' type='bool' value='1'/>
				<pref name='first_im_recv' type='bool' value='0'/>
				<pref name='send_im' type='bool' value='1'/>
				<pref name='join_chat' type='bool' value='0'/>
				<pref name='left_chat' type='bool' value='0'/>
				<pref name='send_chat_msg' type='bool' value='0'/>
				<pref name='chat_msg_recv' type='bool' value='0'/>
				<pref name='nick_said' type='bool' value='0'/>
				<pref name='pounce_default' type='bool' value='1'/>
				<pref name='sent_attention' type='bool' value='1'/>
				<pref name='got_attention' type='bool' value='1'/>
			</pref>
			<pref name='file'>
				<pref name='login' type='path' value=''/>
				<pref name='logout' type='path' value=''/>
				<pref name='im_recv' type='path' value=''/>
				<pref name='first_im_recv' type='path' value=''/>
				<pref name='send_im' type='path' value=''/>
				<pref name='join_chat' type='path' value=''/>
				<pref name='left_chat' type='path' value=''/>
				<pref name='send_chat_msg' type='path' value=''/>
				<pref name='chat_msg_recv' type='path' value=''/>
				<pref name='nick_said' type='path' value=''/>
				<pref name='pounce_default' type='path' value=''/>
				<pref name='sent_attention' type='path' value=''/>
				<pref name='got_attention' type='path' value=''/>
			</pref>
			<pref name='theme' type='string' value=''/>
			<pref name='conv_focus' type='bool' value='1'/>
			<pref name='mute' type='bool' value='0'/>
			<pref name='command' type='path' value=''/>
			<pref name='method' type='string' value='automatic'/>
			<pref name='volume' type='int' value='50'/>
		</pref>
		<pref name='accounts'>
			<pref name='dialog'>
				<pref name='width' type='int' value='520'/>
				<pref name='height' type='int' value='321'/>
			</pref>
			<pref name='buddyicon' type='path' value=''/>
		</pref>
		<pref name='blist'>
			<pref name='show_buddy_icons' type='bool' value='1'/>
			<pref name='show_empty_groups' type='bool' value='0'/>
			<pref name='show_idle_time' type='bool' value='1'/>
			<pref name='show_offline_buddies' type='bool' value='0'/>
			<pref name='show_protocol_icons' type='bool' value='0'/>
			<pref name='list_visible' type='bool' value='1'/>
			<pref name='list_maximized' type='bool' value='1'/>
			<pref name='sort_type' type='string' value='alphabetical'/>
			<pref name='x' type='int' value='0'/>
			<pref name='y' type='int' value='0'/>
			<pref name='width' type='int' value='250'/>
			<pref name='height' type='int' value='405'/>
			<pref name='theme' type='string' value=''/>
		</pref>
		<pref name='conversations'>
			<pref name='use_smooth_scrolling' type='bool' value='1'/>
			<pref name='close_on_tabs' type='bool' value='1'/>
			<pref name='send_bold' type='bool' value='0'/>
			<pref name='send_italic' type='bool' value='0'/>
			<pref name='send_underline' type='bool' value='0'/>
			<pref name='spellcheck' type='bool' value='1'/>
			<pref name='show_incoming_formatting' type='bool' value='1'/>
			<pref name='resize_custom_smileys' type='bool' value='1'/>
			<pref name='custom_smileys_size' type='int' value='96'/>
			<pref name='minimum_entry_lines' type='int' value='2'/>
			<pref name='show_timestamps' type='bool' value='1'/>
			<pref name='show_formatting_toolbar' type='bool' value='1'/>
			<pref name='placement' type='string' value='last'/>
			<pref name='placement_number' type='int' value='1'/>
			<pref name='bgcolor' type='string' value=''/>
			<pref name='fgcolor' type='string' value=''/>
			<pref name='font_face' type='string' value=''/>
			<pref name='font_size' type='int' value='3'/>
			<pref name='tabs' type='bool' value='1'/>
			<pref name='tab_side' type='int' value='2'/>
			<pref name='scrollback_lines' type='int' value='4000'/>
			<pref name='chat'>
				<pref name='entry_height' type='int' value='54'/>
				<pref name='userlist_width' type='int' value='80'/>
				<pref name='x' type='int' value='0'/>
				<pref name='y' type='int' value='0'/>
				<pref name='width' type='int' value='340'/>
				<pref name='height' type='int' value='390'/>
			</pref>
			<pref name='im'>
				<pref name='x' type='int' value='0'/>
				<pref name='y' type='int' value='0'/>
				<pref name='width' type='int' value='340'/>
				<pref name='height' type='int' value='390'/>
				<pref name='animate_buddy_icons' type='bool' value='1'/>
				<pref name='entry_height' type='int' value='54'/>
				<pref name='show_buddy_icons' type='bool' value='1'/>
				<pref name='hide_new' type='string' value='never'/>
				<pref name='close_immediately' type='bool' value='1'/>
			</pref>
			<pref name='toolbar'>
				<pref name='wide' type='bool' value='0'/>
			</pref>
		</pref>
		<pref name='pounces'>
			<pref name='default_actions'>
				<pref name='open-window' type='bool' value='0'/>
				<pref name='popup-notify' type='bool' value='1'/>
				<pref name='send-message' type='bool' value='0'/>
				<pref name='execute-command' type='bool' value='0'/>
				<pref name='play-sound' type='bool' value='0'/>
			</pref>
			<pref name='dialog'>
				<pref name='width' type='int' value='520'/>
				<pref name='height' type='int' value='321'/>
			</pref>
		</pref>
		<pref name='filetransfer'>
			<pref name='clear_finished' type='bool' value='1'/>
			<pref name='keep_open' type='bool' value='0'/>
		</pref>
		<pref name='docklet'>
			<pref name='blink' type='bool' value='0'/>
			<pref name='show' type='string' value='always'/>
			<pref name='gtk'>
				<pref name='embedded' type='bool' value='0'/>
			</pref>
		</pref>
	</pref>
</pref>
