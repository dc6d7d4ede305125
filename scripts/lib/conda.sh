# shellcheck shell=bash
# Installs packages of conda-forge, for what Debian lacks. Needs install.sh.

# conda_install FOLDER ARGUMENT...: makes FOLDER hold the packages that `micromamba create` takes from
# the arguments, unless it does already.
conda_install() {
    local folder=$1 wanted=${*:2}
    [[ $(cat "$folder/installed-from" 2>/dev/null) != "$wanted" ]] || return 0
    has_command micromamba || fail "micromamba is missing: it is needed to install $wanted"
    say "Installing from conda-forge into $folder: $wanted"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
        "${@:2}" >&2 || fail "could not install from conda-forge: $wanted"
    echo "$wanted" >"$folder/installed-from"
}
