# shellcheck shell=bash
# Mesa's rusticl for a Debian that lacks it: Debian 13's packages, unpacked in a folder.
# Needs install.sh.

system_libraries=/usr/lib/x86_64-linux-gnu

# unpack_rusticl ROOT: nothing is installed, and the system's own lists of packages stay as they are.
unpack_rusticl() {
    local root=$1 state=$1/apt mirror
    # shellcheck disable=SC2016 # apt fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] ||
        fail "apt knows no mirror of Debian: run apt-get update, or install your system's rusticl"
    say "Unpacking Debian 13's rusticl into $root"
    rm -rf "$root"
    mkdir -p "$state"/{lists,archives}/partial "$root/loader"
    echo "deb [target=Packages] $mirror trixie main" >"$state/sources.list"
    local apt=(apt-get -qq -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)"
        -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State=$state" -o Dir::State::Status=/dev/null -o "Dir::Cache=$state")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends mesa-opencl-icd
    printf '%s\0' "$state"/archives/*.deb | xargs -0 -P "$(nproc)" -I{} dpkg-deb --extract {} "$root"
    rm -r "$state"

    # Where rusticl looks for clang's headers, starting from clang's library.
    ln -s llvm-19/lib "$root/usr/lib/lib"
    ln -s "$root$system_libraries/ld-linux-x86-64.so.2" "$root/loader/"
    # The linker's script for the C library must still lead to the system's loader.
    sed "s|/lib64/|$system_libraries/|" "$system_libraries/libc.so" >"$root/libc.so"
    /sbin/ldconfig -X -C "$root/ld.so.cache" "$root$system_libraries"
}

# with_libraries_of ROOT COMMAND...
#
# Rusticl needs Debian 13's C library, which works only with its own loader. So the command and its
# children get that loader, and a list of libraries with ROOT's first. Compilers still link to the
# system's, so what they build runs outside too.
with_libraries_of() {
    bwrap --dev-bind / / --ro-bind "$1/loader" /usr/lib64 --ro-bind "$1/ld.so.cache" /etc/ld.so.cache \
        --ro-bind "$1/usr/lib/clc" /usr/lib/clc --ro-bind "$1/libc.so" "$system_libraries/libc.so" \
        -- "${@:2}"
}
