# The screen judge's gateway to any model provider.
ARG BASE=rea.invalid/debian:bookworm
FROM $BASE AS python
RUN apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ca-certificates python3 >/dev/null \
 && rm -rf /var/lib/apt/lists/*

# The host's certificates, if rea supplies them, stay in this stage.
FROM python AS libraries
RUN apt-get update -qq && apt-get install -qq --no-install-recommends python3-pip >/dev/null
COPY requirements.txt host-ca.cr[t] /tmp/
RUN cat /etc/ssl/certs/ca-certificates.crt >>/tmp/host-ca.crt \
 && pip install --quiet --no-cache-dir --no-deps --only-binary :all: --root-user-action ignore \
      --cert /tmp/host-ca.crt --target /opt/libraries --requirement /tmp/requirements.txt

FROM python
COPY --from=libraries /opt/libraries /opt/libraries
COPY gateway.py /opt/
# The first keeps litellm from downloading its price list at every start.
ENV LITELLM_LOCAL_MODEL_COST_MAP=True PYTHONPATH=/opt/libraries HOME=/tmp
USER 65534
ENTRYPOINT ["python3", "/opt/gateway.py"]
CMD ["serve"]
