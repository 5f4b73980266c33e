# shellcheck shell=bash
# Finds the programs that the build runs, and installs those that are missing.

# install_program NAME REMEDY PACKAGE...: puts a missing program on PATH.
install_program() {
    local name=$1 remedy=$2
    shift 2
    has_conda || fail "$name is missing. $remedy, or put micromamba, mamba or conda on PATH and ./dev installs it."
    install_prefix "${1%%=*}" "$name" "$@"
    export PATH=$prefix/bin:$PATH
}

jdk_feature_version() {
    [[ -x $1/bin/javac && -f $1/release ]] && sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

find_jdk() {
    local on_path home
    on_path=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
    for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* "$HOME"/.sdkman/candidates/java/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home; do
        if [[ $(jdk_feature_version "$home") -ge 25 ]]; then
            echo "$home"
            return
        fi
    done
    return 1
}

set_up_jdk() {
    if ! JAVA_HOME=$(find_jdk); then
        install_program "JDK 25" "Install it and set JAVA_HOME" openjdk=25
        JAVA_HOME=$prefix/lib/jvm
    fi
    export JAVA_HOME PATH=$JAVA_HOME/bin:$PATH
}

set_up_maven() {
    set_up_jdk
    # Without --no-deps the package would bring a second JDK.
    has mvn || install_program Maven "Install Maven 3.8.7 or later" maven=3.9 --no-deps
}

# Fails only where the linter cannot be had, and nothing but CI insists on it.
set_up_shellcheck() {
    has shellcheck && return
    [[ -n ${CI:-} ]] || has_conda || return
    install_program ShellCheck "Install it (Debian: apt install shellcheck)" shellcheck=0.11
}

set_up_c_compiler() {
    has cc || install_program "a C compiler" "Install one (Debian: apt install gcc)" c-compiler
}

install_debian_packages() {
    local package missing=() as_root=()
    has apt-get || fail "this needs Debian's or Ubuntu's packages: $*"
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    say "installing ${missing[*]} with apt-get"
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" sh -c 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"' \
        sh "${missing[@]}" >/dev/null || fail "could not install ${missing[*]}"
}
