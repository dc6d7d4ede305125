// The tests expect messages at lines 4 and 8.
#ifdef BROKEN
int broken(void) {
    return no_such_name;
}
#endif
#ifdef NOISY
#warning "mind the gap"
#endif
