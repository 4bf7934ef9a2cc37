# The program inside a computer, and the desktop's settings.
# rea fills in the parent, and writes source/ and versions.
FROM @PARENT@
COPY root/ /
COPY computer versions /opt/rea/
COPY source/ /opt/rea/source/
RUN chmod 755 /opt/rea/computer && /usr/bin/python3 -m compileall -q /opt/rea/source
EXPOSE 18765
ENTRYPOINT ["/usr/bin/tini", "--"]
CMD ["/opt/rea/computer", "serve"]
