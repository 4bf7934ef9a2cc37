set -euf
# The image's own variables reach the app. Those that a container is started with do not.
env -0 | grep -zivE '^([a-z]+_proxy|hostname|home|pwd|oldpwd|shlvl|_)=' >/etc/rea/environment
export DEBIAN_FRONTEND=noninteractive
cd /tmp/app
packages=$(cat packages)
locale=$(cat locale)

refuse() {
  echo "rea-refused: $*"
  exit 1
}

if [ "$locale" != C.UTF-8 ]; then
  packages="$packages locales"
  echo "path-include=/usr/share/locale/${locale%%[_.]*}*" >/etc/dpkg/dpkg.cfg.d/zz-rea-locale
fi

if [ -n "$packages" ]; then
  apt-get update -qq -o APT::Update::Error-Mode=any
  # Without Pattern-Only, apt takes a name that it does not know for a regular expression.
  apt="apt-get install -qq --no-install-recommends --allow-downgrades -o APT::Cmd::Pattern-Only=true -o Dpkg::Use-Pty=0"
  if ! $apt --simulate $packages >/dev/null; then
    for package in $packages; do
      $apt --simulate "$package" >/dev/null 2>&1 || refuse unknown_package "$package"
    done
    refuse conflicting_packages $packages
  fi
  $apt $packages >/dev/null
  # Debian ships some apps' usual look apart from them, as SOURCE-gtk3.
  names=$(echo "$packages" | sed 's/=[^ ]*//')
  for front in $(dpkg-query --show --showformat '${source:Package}-gtk3\n' $names 2>/dev/null | sort -u); do
    ! $apt --simulate --no-remove "$front" >/dev/null 2>&1 || $apt "$front" >/dev/null
  done
  # OpenGL costs the X server time and memory, so only an app that depends on it gets it.
  if apt-cache depends --recurse --important --installed $names |
    grep -qxE 'libgl1|libglx0|libegl1|libopengl0'; then
    touch /etc/rea/opengl
  fi
fi

if [ "$locale" != C.UTF-8 ]; then
  localedef -i "$(echo "$locale" | sed 's/\.UTF-8//')" -f UTF-8 "$locale" || refuse unknown_locale "$locale"
fi

set +f
for script in setup-*.sh; do
  [ -e "$script" ] || break
  (cd / && sh -e "/tmp/app/$script") || refuse setup_failed "$script"
done
rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb
