# shellcheck shell=bash
# Runs Maven, and the programs that it builds.

library_modules=core-memory,vulkan-amd,opencl-amd,shaderc-util,llvm-clang

maven() (
    set_up_maven
    cd "$root" || exit
    # The first two quiet warnings about Maven's own libraries. The serial collector leaves a core to the JIT.
    MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED \
        -XX:+UseSerialGC -Xms1g -Djansi.noreset=true ${MAVEN_OPTS:-}" \
        exec mvn --batch-mode -Dferrule.jarsOnly "$@"
)

# build MODULES [GOAL...]: packages the modules, and those that they need.
build() {
    say "building ${1//,/, }"
    maven --quiet -Dmaven.test.skip --also-make --projects "$1" package "${@:2}" >&2
}

# build_program MODULE [MODULES]: builds them, unless nothing in the checkout has changed since the last time.
build_program() {
    local stamp=$root/$1/target/built
    # The stamp lists the files, which shows a removal. A folder's time would also change with its first target/.
    if [[ -e $stamp && -z $(checkout_files -newer "$stamp") && $(checkout_files) == "$(<"$stamp")" ]]; then
        return
    fi
    mkdir -p "$root/$1/target"
    checkout_files >"$stamp.next"
    build "$1${2:+,$2}" dependency:build-classpath -DincludeScope=runtime -Dmdep.outputFile=target/class-path
    mv "$stamp.next" "$stamp"
}

checkout_files() {
    find "$root" \( -name target -o -name '.?*' ! -name .mvn ! -path "$root" \) -prune -o -type f "$@" -print | sort
}

# run_program MODULE [JVM_OPTION...] MAIN_CLASS [ARGUMENT...]: runs it in the caller's folder.
run_program() {
    local target=$root/$1/target dependencies
    dependencies=$(<"$target/class-path")
    set_up_jdk
    exec java --enable-native-access=ALL-UNNAMED --class-path "$target/classes${dependencies:+:$dependencies}" "${@:2}"
}

library_jars() {
    local module version jars=
    version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' "$root/pom.xml")
    for module in ${library_modules//,/ }; do
        jars+=${jars:+:}$root/$module/target/ferrule-$module-$version.jar
    done
    echo "$jars"
}

# lint_and_test [--lenient] [MODULE] [MAVEN_OPTION...]
lint_and_test() {
    local options=(-Plint) linted=$root/target/linted status=0
    if [[ ${1:-} == --lenient ]]; then
        options+=(-Dmaven.compiler.failOnWarning=false -Dspotless.check.skip)
        linted+=-leniently
        shift
    fi
    if [[ $# -gt 0 && $1 != -* ]]; then
        require_module "$1"
        options+=(--also-make --projects "$1" -Dsurefire.includes="$(test_sources "$1")")
        shift
    fi
    start_skip_report
    if ! set_up_shellcheck; then
        options+=(-Dferrule.shellcheck.skip)
        echo "scripts: ShellCheck is missing" >>"$FERRULE_SKIP_REPORT"
    fi
    if ! has cc; then
        options+=('-Dsurefire.excludes=**/RandomLayoutTest.java,sample/**')
        echo "generator: the tests that compile C, as cc is missing" >>"$FERRULE_SKIP_REPORT"
    fi
    forget_unlinted_classes "$linted"
    maven "${options[@]}" -Dsurefire.failIfNoSpecifiedTests=false "$@" verify || status=$?
    touch "$linted"
    print_skip_report
    return "$status"
}

require_module() {
    [[ -f $root/$1/pom.xml ]] || fail "'$1' is no module. Name a folder that has a pom.xml, such as vulkan-amd."
}

start_skip_report() {
    export FERRULE_SKIP_REPORT=$root/target/skipped
    mkdir -p "$root/target"
    : >"$FERRULE_SKIP_REPORT"
}

print_skip_report() {
    [[ -s $FERRULE_SKIP_REPORT ]] || return 0
    say "skipped, by count, module and reason:"
    tr -d '\r' <"$FERRULE_SKIP_REPORT" | sort | uniq -c >&2
}

# Names a module's own tests, so that those of the modules that it needs don't run.
test_sources() {
    find "$root/$1" -path '*/src/test/java/*Test*.java' | sed 's|.*/src/test/java/||' | paste -s -d , -
}

# The compiler plugin doesn't notice new options, so it would skip the linters on what a plain build has compiled.
forget_unlinted_classes() {
    local list
    mkdir -p "$(dirname "$1")"
    [[ -e $1 ]] || touch -t 197001020000 "$1"
    while IFS= read -r list; do
        rm -f "${list%/*}/inputFiles.lst"
    done < <(find "$root" -path '*/target/maven-status/*' -name createdFiles.lst -newer "$1")
}
