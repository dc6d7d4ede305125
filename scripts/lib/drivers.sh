# shellcheck shell=bash
# Installs OpenCL drivers, and makes one of them the only one that a command sees.
# Needs install.sh, and the root of the checkout as the working folder.

drivers_dir=$PWD/.drivers
intel_version=2026.2.1
intel_dir=$drivers_dir/intel-$intel_version

first_file() {
    local path
    for path; do
        [[ -f $path ]] && echo "$path" && return
    done
    return 1
}

# Prints what the driver's .icd file must say; fails if the driver is not installed.
driver_library() {
    case $1 in
    pocl) cat /etc/OpenCL/vendors/pocl.icd 2>/dev/null ;;
    oclgrind) first_file /usr{,/local}/lib{,64,/*}{,/oclgrind}/liboclgrind-rt-icd.so ;;
    intel) [[ -f $intel_dir/complete ]] && echo "$intel_dir/lib/libintelocl.so" ;;
    nvidia) echo libnvidia-opencl.so.1 ;;
    esac
}

has_driver() {
    driver_library "$1" >/dev/null
}

has_venv() {
    python3 -c 'import ensurepip, venv' 2>/dev/null
}

need_driver() {
    case $1 in
    pocl) need pocl-opencl-icd has_driver pocl ;;
    oclgrind) need oclgrind has_driver oclgrind ;;
    intel) has_driver intel || need python3-venv has_venv ;;
    nvidia) ;;
    *) fail "unknown driver '$1': choose pocl, oclgrind, intel or nvidia" ;;
    esac
}

# Intel publishes its CPU runtime as Python wheels, whose libraries land intact only in a venv.
install_intel() {
    has_driver intel && return
    [[ $(uname -m) == x86_64 ]] || fail "Intel's CPU runtime needs an x86-64 machine"
    say "Installing Intel's CPU runtime $intel_version (a 277 MB download) into $intel_dir"
    python3 -m venv --clear "$intel_dir"
    "$intel_dir/bin/python" -m pip install --quiet --disable-pip-version-check \
        "intel-opencl-rt==$intel_version" "intel-cmplr-lib-rt==$intel_version"
    touch "$intel_dir/complete"
}

# on_driver DRIVER COMMAND...
on_driver() {
    local vendors=$drivers_dir/vendors/$1
    mkdir -p "$vendors"
    driver_library "$1" >"$vendors/$1.icd" || fail "cannot find the library of the driver $1"
    # Oclgrind counts work-groups in one variable per process, so kernels that overlap lose some.
    local settings=()
    [[ $1 != oclgrind ]] || settings=(RUST_TEST_THREADS=1)
    # NVIDIA's own cache keeps no log, so warnings would show only in the first run.
    [[ $1 != nvidia ]] || settings=(CUDA_CACHE_DISABLE=1)
    # The loader that comes with CUDA needs the slash after the folder.
    env -u OCL_ICD_FILENAMES -u CLU_DEVICE -u CLU_BUILD_OPTIONS -u CLU_OPENCL_LIBRARY \
        OCL_ICD_VENDORS="$vendors/" CLU_TEST_DRIVER="$1" "${settings[@]}" "${@:2}"
}
