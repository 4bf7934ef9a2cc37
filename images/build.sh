#!/bin/sh
# Builds this bundle's image with Docker alone: at the witnessed version of the app, or not at all.
set -eu
cd "$(dirname "$0")"

has() { docker image inspect "$1" >/dev/null 2>&1; }

if has "$(tail -n 1 layers | cut -d ' ' -f 2)"; then
  echo "The image is already here."
  exit
fi

debian=rea.invalid/debian:bookworm
if grep -q "^FROM $debian" desktop/Dockerfile && ! has $debian; then
  docker pull debian:bookworm-slim
  docker tag debian:bookworm-slim $debian
fi

network=default
docker network inspect bridge >/dev/null 2>&1 || network=host

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
while read -r folder name; do
  has "$name" && continue
  cp -R "$folder" "$work/$folder"
  chmod -R u+w,a+rX "$work/$folder"
  cat "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" >"$work/$folder/host-ca.crt" 2>/dev/null || true
  docker build --network $network --tag "$name" "$work/$folder" </dev/null
done <layers
