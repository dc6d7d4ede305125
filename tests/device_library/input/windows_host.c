/* Loads and unloads plugin.c as a DLL, with no device. Usage: windows_host PLUGIN */
#ifdef _WIN32
#include <stdio.h>
#include <windows.h>

static HMODULE plugin;

/* The thread then ends with a message of a library that is gone. */
static DWORD WINAPI fail_and_unload(void *unused) {
    (void)unused;
    int (*fail)(void) = (int (*)(void))(void (*)(void))GetProcAddress(plugin, "plugin_fail");
    return fail && fail() && FreeLibrary(plugin) ? 0 : 1;
}

int main(int argc, char **argv) {
    /* More loads than a process has slots for. */
    for (int load = 0; argc == 2 && load < 1100; load++) {
        DWORD code = 1;
        plugin = LoadLibraryA(argv[1]);
        HANDLE thread = CreateThread(NULL, 0, fail_and_unload, NULL, 0, NULL);
        WaitForSingleObject(thread, INFINITE);
        GetExitCodeThread(thread, &code);
        CloseHandle(thread);
        if (code == 0 && !GetModuleHandleA(argv[1])) continue;
        printf("load %d failed\n", load);
        return 1;
    }
    return argc != 2;
}
#endif
