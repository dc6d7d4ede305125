/* ---- Counting a transfer in the table of CLU_DEBUG=profile ---- */

/** Call it before a transfer, and pass the result to cluEndTransfer(). Under CLU_DEBUG=profile it
 *  waits for `queue`, which may be NULL, and reads the clock. Otherwise both do nothing. */
CLU_API_ENTRY double CLU_API_CALL cluBeginTransfer(cl_command_queue queue);

/** Waits for `queue` again, and adds the time and `bytes` to the row "transfer `name`". */
CLU_API_ENTRY void CLU_API_CALL cluEndTransfer(cl_command_queue queue, double begun,
                                               const char *name, size_t bytes);
