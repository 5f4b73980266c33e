# shellcheck shell=bash
# Installs conda-forge packages into a cache outside the checkout. Messages go to standard error.

cache=${FERRULE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ferrule}
[[ $cache == /* ]] || cache=$PWD/$cache

say() {
    echo "dev: $*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

conda_tool() {
    command -v micromamba || command -v mamba || command -v conda
}

has_conda() {
    conda_tool >/dev/null
}

# install_prefix NAME DESCRIPTION PACKAGE...: sets $prefix to a folder that holds the packages.
install_prefix() {
    install_with create_prefix "$@"
}

# install_with INSTALLER NAME DESCRIPTION PACKAGE...: the same, where the function INSTALLER fills $prefix.
install_with() {
    local install=$1 name=$2 description=$3
    shift 3
    # The checksum gives changed pins a folder of their own, so checkouts of two revisions can share the cache.
    prefix=$cache/$name-$(cksum <<<"$*" | cut -d ' ' -f 1)
    [[ ! -e $prefix/.complete ]] || return 0

    mkdir -p "$cache"
    (
        if has flock && ! flock --nonblock 9; then
            say "waiting for another ./dev to finish installing"
            flock 9
        fi
        [[ ! -e $prefix/.complete ]] || exit 0
        if [[ -e $prefix ]]; then
            say "the last install of $description did not finish; starting it again"
            rm -rf "$prefix"
        fi
        say "installing $description into $prefix"
        "$install" "$@" || fail "could not install $description. Mend the cause above and run this command again."
        touch "$prefix/.complete"
    ) 9>"$cache/install.lock" >&2
}

# The tool's own output runs to hundreds of lines, so it shows only on a failure.
create_prefix() {
    local log=$cache/install.log started=$SECONDS installer
    "$(conda_tool)" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >"$log" 2>&1 &
    installer=$!
    # A background job ignores Ctrl-C, and must not go on writing to a prefix that the next run removes.
    trap 'kill "$installer" 2>/dev/null; exit 130' INT TERM
    while kill -0 "$installer" 2>/dev/null; do
        sleep 1
        if (((SECONDS - started) % 5 == 0)); then
            say "  still installing after $((SECONDS - started)) s (details: $log)"
        fi
    done
    if ! wait "$installer"; then
        tail -n 20 "$log"
        return 1
    fi
    say "  done in $((SECONDS - started)) s"
}
