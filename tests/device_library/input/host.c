/* Loads and unloads plugin.c. Usage: host TEST PLUGIN */
#define _POSIX_C_SOURCE 200809L
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clu.h"

#define REQUIRE(condition) require(condition, #condition)
#define CALL(name, type, ...) ((type)find(#name))(__VA_ARGS__)

typedef int (*action)(void);
typedef int (*use_loader)(clu_function_finder, void *);

static const char *path;
static void *plugin;

static void require(int holds, const char *condition) {
    if (holds) return;
    fprintf(stderr, "not so: %s\n", condition);
    exit(EXIT_FAILURE);
}

static clu_function find_in(void *library, const char *name) {
    clu_function function = NULL;
    *(void **)&function = dlsym(library, name);
    return function;
}

static clu_function find(const char *name) { return find_in(plugin, name); }
static int run(const char *name) { return ((action)find(name))(); }

static int says(const char *text) {
    return strstr(((const char *(*)(void))find("plugin_error"))(), text) != NULL;
}

static void load(void) {
    plugin = dlopen(path, RTLD_NOW);
    REQUIRE(plugin != NULL);
}

static void unload_for_real(void) {
    REQUIRE(dlclose(plugin) == 0);
    REQUIRE(!dlopen(path, RTLD_NOW | RTLD_NOLOAD));
}

static void loads_use_up_no_keys(void) {
    for (int i = 0; i < 300; i++) {
        load();
        REQUIRE(run("plugin_fail"));
        unload_for_real();
    }
    pthread_key_t key;
    REQUIRE(pthread_key_create(&key, NULL) == 0);
}

static void *use_and_unload(void *unused) {
    REQUIRE(run("plugin_run") == 2);
    REQUIRE(run("plugin_fail"));
    unload_for_real();
    return unused;
}

static void a_thread_outlives_the_library(void) {
    for (int i = 0; i < 2; i++) {
        pthread_t thread;
        load();
        REQUIRE(pthread_create(&thread, NULL, use_and_unload, NULL) == 0);
        REQUIRE(pthread_join(thread, NULL) == 0);
    }
}

static void an_aligned_buffer_outlives_the_library(void) {
    load();
    cl_mem buffer = ((cl_mem(*)(void))find("plugin_aligned_buffer"))();
    REQUIRE(buffer != NULL);
    REQUIRE(dlclose(plugin) == 0);
    REQUIRE(clReleaseMemObject(buffer) == CL_SUCCESS);
}

static void work_in_the_hosts_context_outlives_the_library(void) {
    typedef int (*run_in)(cl_context, cl_device_id, cl_command_queue, cl_mem);
    cl_int cell = 1;
    REQUIRE(cluInitialize(NULL) == CL_SUCCESS);
    cl_mem cells = cluCreateBuffer(NULL, CL_MEM_COPY_HOST_PTR, sizeof cell, &cell, NULL);
    load();
    REQUIRE(CALL(plugin_run_in, run_in, CLU_CONTEXT, cluGetDevice(CL_DEVICE_TYPE_DEFAULT),
                 CLU_DEFAULT_Q, cells) == CL_SUCCESS);
    unload_for_real();
    clEnqueueReadBuffer(CLU_DEFAULT_Q, cells, CL_TRUE, 0, sizeof cell, &cell, 0, NULL, NULL);
    REQUIRE(cell == 2);
    clReleaseMemObject(cells);
    cluRelease();
}

static int launches_sought;

static clu_function find_for_plugin(const char *name, void *library) {
    launches_sought += strcmp(name, "clEnqueueNDRangeKernel") == 0;
    return strcmp(name, "clCreateContextFromType") == 0 ? NULL : find_in(library, name);
}

static void the_host_lends_its_loader(void) {
    void *opencl = dlopen("libOpenCL.so.1", RTLD_NOW);
    setenv("CLU_OPENCL_LIBRARY", "./absent.so", 1);
    load();
    REQUIRE(run("plugin_call_opencl") == -1001 && says("absent.so"));
    REQUIRE(run("plugin_run") == -1001 && says("absent.so"));
    setenv("CLU_OPENCL_LIBRARY", "libm.so.6", 1);
    REQUIRE(run("plugin_run") == -1001 && says("it lacks clGetPlatformIDs"));

    REQUIRE(CALL(plugin_use_loader, use_loader, find_for_plugin, opencl) == CL_SUCCESS);
    REQUIRE(run("plugin_run") == 2 && launches_sought == 1);
    REQUIRE(run("plugin_call_opencl") == CL_INVALID_OPERATION);
    REQUIRE(says("lacks clCreateContextFromType"));
    REQUIRE(CALL(plugin_use_loader, use_loader, find_for_plugin, dlopen(NULL, RTLD_NOW)) ==
            CL_INVALID_OPERATION);
    REQUIRE(says("already loaded"));
    REQUIRE(cluLoadOpenCL(find_for_plugin, opencl) == CL_INVALID_OPERATION);
}

#define TEST(name) \
    if (strcmp(argv[1], #name) == 0) return name(), EXIT_SUCCESS

int main(int argc, char **argv) {
    REQUIRE(argc == 3);
    path = argv[2];
    TEST(loads_use_up_no_keys);
    TEST(a_thread_outlives_the_library);
    TEST(an_aligned_buffer_outlives_the_library);
    TEST(work_in_the_hosts_context_outlives_the_library);
    TEST(the_host_lends_its_loader);
    return EXIT_FAILURE;
}
