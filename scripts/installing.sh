# What the test scripts share for finding and installing programs.
has() {
    for name; do
        command -v "$name" >/dev/null && return
    done
    return 1
}

fail() {
    echo "$0: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_package() {
    has apt-get || return 1
    echo "Installing the system package $1, which the tests need." >&2
    as_root apt-get update -qq || true # one unreachable source must not stop the others being used
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1" >/dev/null
}
