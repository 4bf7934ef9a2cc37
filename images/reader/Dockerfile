# Where readers run when no app's image is at hand.
FROM rea.invalid/debian:bookworm
RUN apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
      jq poppler-utils python3 python3-pil sqlite3 unzip xvfb >/dev/null \
 && rm -rf /var/lib/apt/lists/*
