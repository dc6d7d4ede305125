# shellcheck shell=bash
# Reads the ledger that tests/support/device.rs writes: test, driver and reason, split by tabs.

list_skips() {
    sort -u "$1" | awk -F '\t' '{ print "skipped " $1 " on " $2 ": " $3 }'
}

# never_run LEDGER COUNT: the tests that all COUNT drivers skipped.
never_run() {
    cut -f 1,2 "$1" | sort -u | awk -F '\t' -v count="$2" '++skips[$1] == count { print $1 }'
}
