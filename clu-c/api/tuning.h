/* ---- Tuning files, which `clu tune` writes ---- */

/** From now on, launches of the program's kernels in `context` take the settings and work-groups
 *  that the file at `path` has for their device and size. NULL is the default context. It replaces
 *  an earlier file for that program, and lasts until cluRelease() or cluReleasePrograms().
 *
 *  It cannot fail. If the file is missing, damaged or stale, the defaults stay, and the result says
 *  why; else that is NULL. The text lasts as long as that of cluGetLastError(). A launch also keeps
 *  its defaults if the file has no result for its size, or if its contract refuses that result. */
CLU_API_ENTRY const char *CLU_API_CALL cluLoadTuning(const clu_program_info *info,
                                                     cl_context context, const char *path);

/** As cluLoadTuning(), from the text of a file, which is not needed after the call. */
CLU_API_ENTRY const char *CLU_API_CALL cluLoadTuningText(const clu_program_info *info,
                                                         cl_context context, const char *text);
