<openbox_menu xmlns="http://openbox.org/3.4/menu"/>
