#!/usr/bin/env bash
# Makes sure that the named Debian packages' programs are here: installs them where it has the
# right to, and otherwise stops and names them.
set -euo pipefail
PATH=$PATH:/usr/sbin:/usr/games

has() { command -v "$1" >/dev/null; }
has_docker_engine() { docker info >/dev/null 2>&1; }

is_provided() {
  case $1 in
    postgresql) has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || has_docker_engine ;;
    redis-server) has redis-server || has_docker_engine ;;
    chromium-headless-shell) has "$1" || has chromium || has chromium-browser || has google-chrome ;;
    nodejs) has node ;;
    prometheus) has promtool ;;
    sgt-puzzles) has sgt-mines ;;
    webkit2gtk-driver) has WebKitWebDriver ;;
    xvfb) has xvfb-run ;;
    *) has "$1" ;;
  esac
}

missing=()
for package; do is_provided "$package" || missing+=("$package"); done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
[ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive "${as_root[@]}")
if ! has apt-get || ! "${as_root[@]}" true 2>/dev/null; then
  echo "Install these system packages, then try again: ${missing[*]}" >&2
  exit 1
fi

echo "Installing ${missing[*]}" >&2
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
