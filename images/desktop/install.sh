set -eu
export DEBIAN_FRONTEND=noninteractive
mkdir -p /usr/share/man/man1
printf 'force-unsafe-io\n' >/etc/dpkg/dpkg.cfg.d/rea
apt-get update -qq
apt-get install -qq --no-install-recommends -o Dpkg::Use-Pty=0 \
  adwaita-icon-theme ca-certificates dbus-x11 dconf-cli dconf-gsettings-backend fontconfig fonts-dejavu-core \
  gsettings-desktop-schemas libfaketime librsvg2-common openbox procps python3 python3-seccomp python3-tk \
  shared-mime-info tini vpx-tools xvfb >/dev/null
rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

/usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
  echo "rea-refused: old_base_image $(/usr/bin/python3 --version)"
  exit 1
}

# A base image may have its own users with these ids.
for id in 1000 1001 1002; do
  taken=$(getent passwd $id | cut -d: -f1)
  [ -z "$taken" ] || userdel "$taken"
done
account() {
  groupadd --non-unique --gid "$2" "$1"
  useradd --uid "$2" --gid "$2" --home-dir "$3" --no-create-home --shell "$4" "$1"
}
account user 1000 /home/user /bin/bash
account desktop 1001 /nonexistent /usr/sbin/nologin
account reader 1002 /nonexistent /usr/sbin/nologin
install -d -o user -g user /home/user
install -d -m 700 /var/lib/rea
install -d /etc/rea
echo 72656172656172656172656172656172 >/etc/machine-id
