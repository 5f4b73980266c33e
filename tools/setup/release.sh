# shellcheck shell=bash
# Checks the build against what has been released.

# compare_api REVISION: runs japicmp on each library's jar and that revision's.
compare_api() {
    local commit baseline module
    commit=$(git -C "$root" rev-parse --quiet --verify "$1^{commit}") || fail "'$1' is no git revision of this checkout"
    baseline=$cache/baseline-$commit
    if [[ ! -e $baseline/.complete ]]; then
        say "building $1 in $baseline"
        rm -rf "$baseline"
        mkdir -p "$baseline/checkout"
        git -C "$root" archive "$commit" | tar -x -C "$baseline/checkout"
        "$baseline/checkout/dev" build
        for module in ${library_modules//,/ }; do
            cp "$baseline/checkout/$module"/target/ferrule-*.jar "$baseline/ferrule-$module.jar"
        done
        rm -rf "$baseline/checkout"
        touch "$baseline/.complete"
    fi
    maven --quiet -Dmaven.test.skip -Dferrule.baseline="$baseline" --also-make --projects "$library_modules" verify
    say "nothing in the public API of $1 is broken; <module>/target/japicmp/ lists the changes"
}
