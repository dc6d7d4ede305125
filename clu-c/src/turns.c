/* ---- Launches in turns, for a driver that is not thread-safe ----
 *
 * Oclgrind corrupts its tables, and then hangs or crashes, when two threads enqueue at once.
 */

/* Whether the process has used such a driver. Under clu_table_lock. */
static int clu_needs_turns;

/* Held for a whole launch. Taken before any other lock. */
static clu_mutex clu_turn = CLU_MUTEX_INITIALIZER;

static void clu_note_driver(cl_device_id device) {
    if (!(clu_quirks_of(device) & CLU_QUIRK_NOT_THREAD_SAFE)) return;
    clu_lock(&clu_table_lock);
    clu_needs_turns = 1;
    clu_unlock(&clu_table_lock);
}
