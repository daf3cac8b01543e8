# shellcheck shell=bash

# need PROGRAM DEBIAN_PACKAGE...: installs the packages if it may, and otherwise names them.
need() {
    local program=$1
    shift
    command -v "$program" >/dev/null && return
    if [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null; then
        apt-get update -qq && apt-get install -y -qq --no-install-recommends "$@"
    else
        echo "$program is missing. On Debian: sudo apt-get install $*" >&2
        return 1
    fi
}
