/* The runtime, with spies on its pauses. Usage: probe origin [in a profile] | files | load | wait */
#ifdef _WIN32
#define __USE_MINGW_ANSI_STDIO 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "k.h"

static cl_event awaited;
static int is_fine, fine_pauses, other_pauses;
static long longest;

static void count_pause(int *pauses) {
    ++*pauses;
    if (fine_pauses + other_pauses == 100) clSetUserEventStatus(awaited, CL_COMPLETE);
}

static HANDLE create_timer(SECURITY_ATTRIBUTES *security, LPCWSTR name, DWORD flags, DWORD access) {
    is_fine = flags == 2; /* CREATE_WAITABLE_TIMER_HIGH_RESOLUTION */
    return CreateWaitableTimerExW(security, name, flags, access);
}

static void note_timer(const LARGE_INTEGER *due) {
    if (due->QuadPart / -10 > longest) longest = (long)(due->QuadPart / -10);
    count_pause(is_fine ? &fine_pauses : &other_pauses);
}

#define CreateWaitableTimerExW create_timer
#define SetWaitableTimer(timer, due, ...) (note_timer(due), SetWaitableTimer(timer, due, __VA_ARGS__))
#define Sleep(milliseconds) (count_pause(&other_pauses), Sleep(milliseconds))
#include "clu.c"

static cl_int print_origin(void) {
    cl_int status = CL_SUCCESS;
    cl_program program = cluGetProgram(clugInfo_k_h(), CLU_CONTEXT, NULL, &status);
    const char *const origins[] = {"source", "cache", "clubin"};
    if (status == CL_SUCCESS) fputs(origins[cluGetProgramOrigin(program, NULL)->origin], stdout);
    return status;
}

static cl_int build_files(void) {
    cl_int status = CL_SUCCESS;
    cluBuildSourceFromFile("用户.cl", NULL, &status);
    if (status == CL_SUCCESS) cluBuildSourceFromFile("caf\xe9.cl", NULL, &status);
    return status;
}

static cl_int print_pauses(void) {
    awaited = clCreateUserEvent(CLU_CONTEXT, NULL);
    cl_int status = cluWaitOnAnyEvent(&awaited, 1);
    printf("%d fine pauses, the longest of %ld us; %d others", fine_pauses, longest, other_pauses);
    return status;
}

int main(int count, char **words) {
    /* Wine sets this variable itself as a program starts. */
    const wchar_t *profile = L"C:\\Профиль";
    if (count > 2 && CreateDirectoryW(profile, NULL))
        SetEnvironmentVariableW(L"LOCALAPPDATA", profile);
    cl_int status = cluInitialize(NULL);
    if (status == CL_SUCCESS && strcmp(words[1], "origin") == 0) status = print_origin();
    if (status == CL_SUCCESS && strcmp(words[1], "files") == 0) status = build_files();
    if (status == CL_SUCCESS && strcmp(words[1], "wait") == 0) status = print_pauses();
    if (status != CL_SUCCESS) puts(cluGetLastError());
    return status != CL_SUCCESS;
}
#endif
