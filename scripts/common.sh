# Shared by the set-up scripts.
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
RUN=/run/rea-dev
DATA=/var/lib/rea-dev
PRIVATE=unix://$RUN/private.sock

fail() { echo "$*" >&2; exit 1; }
is_root() { [ "$(id -u)" = 0 ]; }
answers() { docker ${1:+--host "$1"} version >/dev/null 2>&1; }
has_bridge() { docker network inspect bridge >/dev/null 2>&1; }

apt_update() {
  [ -n "${APT_UPDATED:-}" ] || apt-get update -qq || echo "Some package lists could not be updated." >&2
  APT_UPDATED=1
}
apt_has() { apt_update; apt-cache policy "$1" | grep 'Candidate: [0-9]' >/dev/null; }
apt_install() {
  is_root || fail "Run: sudo apt-get install $*"
  echo "Installing $*" >&2
  apt_update
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
