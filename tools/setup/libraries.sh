# shellcheck shell=bash
# Provides the native libraries, drivers and headers, and exports the variables that point to them.

set_up_libraries() {
    # conda-forge builds lavapipe for Linux alone.
    if has_conda && [[ $(uname) == Linux ]]; then
        use_pinned_libraries
    else
        use_system_libraries
    fi
    set_up_test_drivers
}

use_pinned_libraries() {
    install_prefix libraries "Vulkan, lavapipe, shaderc, LLVM and libclang (485 MB)" \
        mesa-lavapipe=26.1.6 libllvm22=22.1.8 libclang13=22.1.8 shaderc=2026.3 spirv-tools=2026.4 glslang=16.6 \
        libvulkan-loader=1.4.357 vulkan-validation-layers=1.4.341 ocl-icd=2.3.4 opencl-headers=2025.06.13
    local libraries=$prefix
    # These two don't solve together with the libraries above.
    install_prefix headers "the Vulkan and Clang headers (52 MB)" clang-22=22.1.0 libvulkan-headers=1.4.341.0 --no-deps
    local headers=$prefix

    # The caller's own folders come first, so that one library can be swapped. Clang's builtin headers are in the last.
    export FERRULE_LIBRARY_PATH=${FERRULE_LIBRARY_PATH:+$FERRULE_LIBRARY_PATH:}$libraries/lib:$headers/lib
    # With these, a test that lacks a library has failed and is not skipped.
    export FERRULE_ALL_LIBRARIES=1
    export FERRULE_NATIVE_INCLUDE=$headers/include:$libraries/include
    export FERRULE_CLANG_RESOURCE_DIR=$headers/lib/clang/22
    export VK_LAYER_PATH=${VK_LAYER_PATH:+$VK_LAYER_PATH:}$libraries/share/vulkan/explicit_layer.d

    if [[ ${FERRULE_OWN_GPU:-0} != 0 ]]; then
        # conda-forge's OpenCL loader would look in its own prefix.
        export OCL_ICD_VENDORS=${OCL_ICD_VENDORS:-/etc/OpenCL/vendors}
    else
        # PoCL brings another LLVM, so it has a prefix to itself and stays off FERRULE_LIBRARY_PATH.
        install_prefix pocl "PoCL, an OpenCL driver for the CPU" pocl-cpu=7.1 ocl-icd=2.3.4
        export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors
        VK_DRIVER_FILES=$libraries/share/vulkan/icd.d/lvp_icd.$(uname -m).json
        export VK_DRIVER_FILES
    fi
}

use_system_libraries() {
    if [[ -f /usr/include/vulkan/vulkan_core.h ]]; then
        export FERRULE_NATIVE_INCLUDE=${FERRULE_NATIVE_INCLUDE:-/usr/include}
    fi
    if has clang; then
        export FERRULE_CLANG_RESOURCE_DIR=${FERRULE_CLANG_RESOURCE_DIR:-$(clang -print-resource-dir)}
    fi
    say "using this system's native libraries; on Linux, with micromamba, mamba or conda on PATH, ./dev installs them all"
    [[ -z ${CI:-} || $(uname) != Linux ]] || export FERRULE_ALL_LIBRARIES=1
}

set_up_test_drivers() {
    local drivers=$root/tools/test-drivers include=${FERRULE_NATIVE_INCLUDE:-}
    if [[ $(uname) == Linux && -f ${include%%:*}/vulkan/vk_layer.h ]] && { has cc || has_conda; }; then
        set_up_c_compiler
        "$drivers/build" >&2
        export FERRULE_TEST_DRIVERS=$drivers/target
        export VK_LAYER_PATH=${VK_LAYER_PATH:-/usr/share/vulkan/explicit_layer.d}:$drivers/target/vulkan
    else
        say "the simulated AMD drivers need Linux, cc and headers (Debian: gcc libvulkan-dev opencl-headers)"
        [[ -z ${FERRULE_ALL_LIBRARIES:-} || -z ${CI:-} ]] || fail "a missing test driver is a failure in CI"
    fi
}

set_up_llvm_headers() {
    has_conda || return 0
    install_prefix llvm-headers "the clang-c and llvm-c headers (1.2 GB)" clangdev=22.1.0 llvmdev=22.1.0 --no-deps
    export FERRULE_NATIVE_INCLUDE=$FERRULE_NATIVE_INCLUDE:$prefix/include
}
