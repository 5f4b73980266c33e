# shellcheck shell=bash
# Runs the tests on other platforms and other releases of the libraries, from a Linux x86-64 machine.

# test_on PLACE [MODULE[,MODULE...]] [-Dtest=NAME]
test_on() {
    local place=${1:-} modules=$library_modules tests='.*Test' argument status=0
    for argument in "${@:2}"; do
        case $argument in
            -Dtest=*) tests=".*\\.${argument#-Dtest=}" ;;
            -*) fail "--on takes a list of modules and -Dtest=NAME, but not $argument" ;;
            *) modules=$argument ;;
        esac
    done
    [[ $(uname -sm) == "Linux x86_64" ]] || fail "--on needs Linux on x86-64. Run ./dev test for this machine itself."
    export LC_ALL=C.UTF-8
    start_skip_report
    case $place in
        windows) (test_on_windows) || status=$? ;;
        arm64) (test_on_arm64) || status=$? ;;
        other-releases) (test_on_other_releases) || status=$? ;;
        *) fail "--on takes windows, arm64 or other-releases" ;;
    esac
    print_skip_report
    return "$status"
}

test_on_windows() {
    has_conda || fail "the Windows JDK comes from conda-forge. Put micromamba, mamba or conda on PATH."
    install_debian_packages wine wine64 xvfb xauth
    # Wine passes Vulkan on to these. It hides layers from the program, so the loader is told to add one.
    use_pinned_libraries
    local host_libraries=$FERRULE_LIBRARY_PATH
    set_up_wine
    compile_tests natives-windows || return
    unset FERRULE_LIBRARY_PATH FERRULE_ALL_LIBRARIES FERRULE_TEST_DRIVERS FERRULE_NATIVE_INCLUDE
    export VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation
    run_tests windows_class_path xvfb-run --auto-servernum env LD_LIBRARY_PATH="$host_libraries" wine "$prefix/jvm/bin/java.exe"
}

# Sets $prefix to a folder that holds a Windows 10 for Wine, and a JVM for it.
set_up_wine() {
    local jdk
    CONDA_SUBDIR=win-64 install_prefix windows-jdk "JDK 24 for Windows" openjdk=24 --no-deps
    jdk=$prefix/Library/lib/jvm
    export WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
    install_with create_wine_prefix windows "Windows 10 for Wine" "$jdk"
    export WINEPREFIX=$prefix/windows
}

create_wine_prefix() {
    export WINEPREFIX=$prefix/windows
    mkdir -p "$prefix"
    xvfb-run --auto-servernum sh -c 'wine winecfg -v win10 && wineserver --wait' || return
    # Wine 8 aborts when the default source of random numbers lists the network interfaces.
    sed 's/^security.provider.1=SUN/security.provider.1=SunMSCAPI/; t; s/=SunMSCAPI/=SUN/' \
        "$1/conf/security/java.security" >"$prefix/java.security"
    # Nor can it count processors, and every JVM would say so in the output that a test reads.
    wine "$1/bin/jlink.exe" -J-XX:ActiveProcessorCount=2 -J-Djava.security.properties="Z:$prefix/java.security" \
        --add-options=-XX:ActiveProcessorCount=2 --output="Z:$prefix/jvm" \
        --add-modules=java.se,jdk.attach,jdk.charsets,jdk.compiler,jdk.crypto.mscapi,jdk.management,jdk.unsupported,jdk.zipfs </dev/null &&
        mv "$prefix/java.security" "$prefix/jvm/conf/security/"
}

# Prints a class path for Wine. Its JDK is 24, so it gets copies of the checkout's classes that say they are for 24.
windows_class_path() {
    local entry copy entries=()
    while IFS= read -r entry; do
        if [[ -d $entry ]]; then
            copy=$root/target/windows/${entry#"$root"/}
            rm -rf "$copy"
            mkdir -p "$copy"
            cp -R "$entry/." "$copy"
            LC_ALL=C find "$copy" -name '*.class' -exec sed -i '1s/^\(\xCA\xFE\xBA\xBE\x00\x00\x00\)\x45/\1\x44/' {} +
            entry=$copy
        fi
        entries+=("Z:$entry")
    done < <(tr : '\n' <<<"$1")
    (IFS=';' && echo "${entries[*]}")
}

test_on_arm64() {
    install_debian_packages qemu-user mmdebstrap debian-archive-keyring
    set_up_arm64_system
    compile_tests natives-linux-arm64 || return
    export QEMU_LD_PREFIX=$prefix
    export VK_DRIVER_FILES=$prefix/usr/share/vulkan/icd.d/lvp_icd.json
    export VK_LAYER_PATH=$prefix/usr/share/vulkan/explicit_layer.d
    export FERRULE_CLANG_RESOURCE_DIR=$prefix/usr/lib/llvm-19/lib/clang/19
    unset FERRULE_LIBRARY_PATH FERRULE_ALL_LIBRARIES FERRULE_TEST_DRIVERS FERRULE_NATIVE_INCLUDE OCL_ICD_VENDORS
    run_tests echo "$prefix/usr/lib/jvm/java-25-openjdk-arm64/bin/java"
}

# Sets $prefix to the files of Debian 13's packages for AArch64.
set_up_arm64_system() {
    install_with unpack_arm64_packages arm64 "Debian 13 for AArch64" base-files openjdk-25-jre-headless \
        mesa-vulkan-drivers vulkan-validationlayers libclang1-19 libclang-common-19-dev libllvm19 llvm-19-linker-tools
}

unpack_arm64_packages() {
    local link java=$prefix/usr/lib/jvm/java-25-openjdk-arm64/bin/java
    mmdebstrap --quiet --variant=extract --format=tar --skip=output/dev --architectures=arm64 --include="$*" trixie "$prefix.tar" || return
    mkdir -p "$prefix" && tar --extract --file "$prefix.tar" --directory "$prefix" --exclude=./dev && rm "$prefix.tar" || return
    while IFS= read -r link; do
        ln --symbolic --force --no-target-directory "$prefix$(readlink "$link")" "$link"
    done < <(find "$prefix" -type l -lname '/*')
    # Tests start JVMs of their own, and the kernel can start a script but no program for another processor.
    mv "$java" "$java.arm64"
    cat >"$java" <<'LAUNCHER'
#!/bin/sh
exec qemu-aarch64 -cpu neoverse-n1 "$0.arm64" -Djdk.lang.Process.launchMechanism=FORK "$@"
LAUNCHER
    chmod +x "$java"
}

test_on_other_releases() {
    has_conda || fail "the other releases come from conda-forge. Put micromamba, mamba or conda on PATH."
    local packages modules=shaderc-util,llvm-clang tests='.*\.AnyReleaseTest' status=0
    compile_tests natives-linux || return
    export FERRULE_ALL_LIBRARIES=1
    while read -r modules packages; do
        read -ra packages <<<"$packages"
        install_prefix release "${packages[*]}" "${packages[@]}"
        say "with ${packages[*]}:"
        FERRULE_LIBRARY_PATH=$prefix/lib run_tests echo java || status=1
    done <<'RELEASES'
shaderc-util shaderc=2023.7
shaderc-util spirv-tools=2025.1 glslang=15.1
shaderc-util spirv-tools=2026.1 glslang=16.2
llvm-clang libllvm16
llvm-clang libllvm19
llvm-clang libllvm23
RELEASES
    return "$status"
}

# compile_tests CLASSIFIER: compiles $modules, and writes the class path of each with that natives jar on it.
compile_tests() {
    local module
    for module in ${modules//,/ }; do
        require_module "$module"
    done
    set_up_jdk
    say "compiling the tests of ${modules//,/, }"
    maven --quiet --also-make --projects "$modules" -Dlwjgl.natives="$1" \
        test-compile dependency:build-classpath -Dmdep.outputFile="target/class-path-$place" >&2
}

# run_tests CLASS_PATH_FILTER JAVA...: runs the tests of $modules whose class matches $tests.
run_tests() {
    local module target class_path agent status=0
    for module in ${modules//,/ }; do
        say "testing $module"
        target=$root/$module/target
        class_path=$target/test-classes:$target/classes:$(<"$target/class-path-$place")
        agent=$(tr : '\n' <<<"$class_path" | grep /mockito-core-)
        (
            cd "$root/$module" || exit
            "${@:2}" --enable-native-access=ALL-UNNAMED --illegal-native-access=deny -Xshare:off -XX:+UseSerialGC \
                -XX:TieredStopAtLevel=1 -javaagent:"$agent" --class-path "$("$1" "$class_path")" \
                org.junit.platform.console.ConsoleLauncher execute --disable-banner --disable-ansi-colors \
                --details=summary --fail-if-no-tests --select-package=dev.ferrule --include-classname="$tests" </dev/null 2>&1 |
                grep --line-buffered --text -Ev '^\s*$|^\[.*(containers|tests found|tests started)|^X connection'
            exit "${PIPESTATUS[0]}"
        ) || status=1
    done
    return "$status"
}
