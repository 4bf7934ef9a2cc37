# One app on the desktop. rea fills in the parent, and writes app/: packages, locale and setup-*.sh.
FROM @PARENT@
COPY install.sh app/ /tmp/app/
RUN sh /tmp/app/install.sh && rm -r /tmp/app \
 && find / -xdev -type d -perm -0002 >/etc/rea/shared-folders
# A layer of its own: fontconfig distrusts a cache that was made before a layer rounded the folders' times.
RUN fc-cache --force --system-only
