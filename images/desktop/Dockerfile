# The desktop that every app's image is built on. rea fills in the parent.
FROM @PARENT@ AS desktop
USER root
COPY install.sh /tmp/install.sh
RUN sh /tmp/install.sh && rm /tmp/install.sh

# The host's certificates stay in this stage, which is thrown away.
FROM desktop AS libraries
RUN apt-get update -qq && apt-get install -qq --no-install-recommends python3-pip >/dev/null
COPY requirements.txt host-ca.crt /tmp/
RUN cat /etc/ssl/certs/ca-certificates.crt >>/tmp/host-ca.crt \
 && pip install --quiet --no-cache-dir --no-deps --only-binary :all: --root-user-action ignore \
      --cert /tmp/host-ca.crt --target /opt/rea/libraries --requirement /tmp/requirements.txt

FROM desktop
COPY --from=libraries /opt/rea/libraries /opt/rea/libraries
