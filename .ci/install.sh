# Installs those of Debian's packages, unless they are there.
install() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local root=(); [[ $EUID -eq 0 ]] || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}
