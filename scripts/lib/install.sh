# shellcheck shell=bash
# Finds out what is missing on this machine, and installs it on Debian and Ubuntu.

missing_packages=()
apt_lock=$PWD/scripts/lib/install.sh

say() {
    printf '\n==> %s\n' "$*" >&2
}

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# timed TITLE COMMAND...: announces the command, and then says how long it took.
timed() {
    local start=$SECONDS status
    say "$1"
    "${@:2}"
    status=$?
    printf '%s: %d s\n' "$1" $((SECONDS - start)) >&2
    return $status
}

has_command() {
    command -v "$1" >/dev/null
}

# has_header COMPILER LANGUAGE HEADER
has_header() {
    echo "#include <$3>" | "$1" -x "$2" -E - &>/dev/null
}

has_opencl_to_link() {
    [[ $(gcc -print-file-name=libOpenCL.so 2>/dev/null) == /* ]]
}

has_clang() {
    has_command clang || compgen -c clang- | grep -E '^clang-[0-9]+$' >/dev/null
}

# in_turn COMMAND...: scripts that run side by side must neither share apt nor see half an install.
in_turn() {
    ! has_command flock || flock 9
    "$@" 9<&-
} 9<"$apt_lock"

# need PACKAGE TEST...: notes PACKAGE as missing unless the command TEST succeeds.
need() {
    in_turn "${@:2}" || missing_packages+=("$1")
}

# What it takes to link Rust and C programs and run them through the OpenCL loader.
need_toolchain() {
    has_command cargo || fail "Rust is missing: install it from https://rustup.rs"
    need gcc has_command gcc
    need libc6-dev has_header gcc c stdio.h
    need opencl-c-headers has_header gcc c CL/cl.h
    need ocl-icd-opencl-dev has_opencl_to_link
}

# Installs what `need` has noted.
install_missing() {
    ((${#missing_packages[@]})) || return 0
    local packages=${missing_packages[*]} as_root=()
    has_command apt-get ||
        fail "install what Debian calls these packages, then run this again: $packages"
    if ((EUID != 0)); then
        has_command sudo || fail "run this as root, then try again: apt-get install $packages"
        as_root=(sudo)
    fi

    say "Installing${as_root[*]:+ with sudo}: $packages"
    # One unreachable source fails the update, though the packages may still be had.
    in_turn "${as_root[@]}" apt-get update --quiet || true
    in_turn "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --quiet --yes --no-install-recommends "${missing_packages[@]}" ||
        fail "could not install these packages: $packages"
    missing_packages=()
}
