# shellcheck shell=bash
# Functions that the scripts of this folder share.

step() { printf '\n== %s\n' "$1"; }

# Installs the Debian packages that are missing.
need() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update --quiet
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends "$@"
}
