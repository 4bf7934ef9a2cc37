COPY --chmod=444 solver.py actions.json /opt/
USER 65534
ENTRYPOINT ["/usr/bin/python3", "-I", "/opt/solver.py"]
CMD []
