# shellcheck shell=bash
# Installs OpenCL drivers, and makes one of them the only one that a command sees.
# Needs install.sh, and the root of the checkout as the working folder.

source scripts/lib/conda.sh
source scripts/lib/rusticl.sh

drivers_dir=$PWD/.drivers
intel_version=2026.2.1
intel_dir=$drivers_dir/intel-$intel_version
pocl7_dir=$drivers_dir/pocl-7.1
remote_dir=$drivers_dir/pocl-6.0
rusticl_dir=$drivers_dir/rusticl
system_rusticl=/etc/OpenCL/vendors/rusticl.icd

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
    pocl7) cat "$pocl7_dir/etc/OpenCL/vendors/pocl.icd" ;;
    remote) cat "$remote_dir/etc/OpenCL/vendors/pocl.icd" ;;
    rusticl) cat "$system_rusticl" 2>/dev/null || { [[ -f $rusticl_dir/ld.so.cache ]] && echo libRusticlOpenCL.so.1; } ;;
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
    rusticl)
        [[ ! -f $system_rusticl ]] || return 0
        need bubblewrap has_command bwrap
        # Only for its folder, over which Debian 13's is mounted.
        need libclc-15 test -d /usr/lib/clc
        ;;
    remote) need iproute2 has_command ip ;;
    pocl7 | nvidia) ;;
    *) fail "unknown driver '$1': choose pocl, pocl7, oclgrind, intel, rusticl, remote or nvidia" ;;
    esac
}

# What Debian's packages do not bring, after `need_driver` and `install_missing`.
install_driver() {
    case $1 in
    intel) has_driver intel || install_intel ;;
    rusticl) has_driver rusticl || unpack_rusticl "$rusticl_dir" ;;
    pocl7) conda_install "$pocl7_dir" pocl-cpu=7.1 ;;
    # The client of 7.1 hangs.
    remote) conda_install "$remote_dir" pocl-cpu=6.0 pocl-remote=6.0 ;;
    esac
}

# Intel publishes its CPU runtime as Python wheels, whose libraries land intact only in a venv.
install_intel() {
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
    local settings=() launcher=()
    case $1 in
    # Oclgrind counts work-groups in one variable per process, so kernels that overlap lose some.
    oclgrind) settings=(RUST_TEST_THREADS=1) ;;
    # NVIDIA's own cache keeps no log, so warnings would show only in the first run.
    nvidia) settings=(CUDA_CACHE_DISABLE=1) ;;
    remote) settings=("CLU_TEST_POCLD=$remote_dir/bin/pocld") ;;
    rusticl)
        settings=(RUSTICL_ENABLE=llvmpipe)
        [[ -f $system_rusticl ]] || launcher=(with_libraries_of "$rusticl_dir")
        ;;
    esac
    # The loader that comes with CUDA needs the slash after the folder.
    "${launcher[@]}" env -u OCL_ICD_FILENAMES -u CLU_DEVICE -u CLU_BUILD_OPTIONS -u CLU_OPENCL_LIBRARY \
        OCL_ICD_VENDORS="$vendors/" CLU_TEST_DRIVER="$1" "${settings[@]}" "${@:2}"
}
