# What a team keeps running: the judge service, which bundles can use as their model endpoint.
# See "The judge service" in docs/judges.md.
name: rea

services:
  judge:
    image: ${REA_JUDGE_IMAGE:-rea.invalid/judge:service}
    pull_policy: never
    build:
      context: images/judge
      args:
        BASE: ${REA_BASE_IMAGE:-debian:bookworm-slim}
    environment:
      REA_JUDGE_KEY: ${REA_JUDGE_KEY:?Set it to a secret of 16 characters or more, which callers must send}
      REA_PROVIDER_KEY: ${REA_PROVIDER_KEY:?Set it to your model provider's API key}
      REA_PROVIDER_MODEL: ${REA_PROVIDER_MODEL:-anthropic/claude-sonnet-5-5}
      REA_PROVIDER_URL: ${REA_PROVIDER_URL:-}
    ports:
      - 127.0.0.1:${REA_JUDGE_PORT:-4000}:4000
    healthcheck:
      test: [CMD, python3, -S, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:4000/health')"]
      interval: 3s
      start_period: 60s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    restart: unless-stopped
