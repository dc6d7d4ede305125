#include "harness.h"

#include <pthread.h>
#include <stdint.h>
#include <unistd.h>

#include "basics.h"

enum { THREADS = 8, LAUNCHES = 50 };

static pthread_barrier_t together;
static clug_fill shared;
static cl_mem outputs[THREADS];
static cl_command_queue queues[THREADS];

cl_program basics_from_another_unit(void) { return clugGet_basics_h(NULL); }

/* Each thread is given its number. */
static void run_threads(void *(*work)(void *)) {
    pthread_t threads[THREADS];
    pthread_barrier_init(&together, NULL, THREADS);
    for (intptr_t i = 0; i < THREADS; i++)
        EXPECT(!pthread_create(&threads[i], NULL, work, (void *)i));
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
}

static void prepare_launches(void) {
    start(NULL);
    shared = clugCreate_fill(NULL);
    for (int i = 0; i < THREADS; i++) {
        outputs[i] = zeros(LAUNCHES);
        queues[i] =
            clCreateCommandQueue(CLU_CONTEXT, cluGetDevice(CL_DEVICE_TYPE_DEFAULT), 0, NULL);
    }
}

static cl_int launch(int thread, int index, cl_int value) {
    clu_enqueue_params params = CLU_DEFAULT_PARAMS;
    params.nd_range = cluNDRange1(1, 0, index);
    params.queue = queues[thread];
    return clugEnqueue_fill(shared, &params, outputs[thread], value);
}

static int initializers;
static clug_fill created[THREADS];

static void *make_first_calls(void *number) {
    int thread = (int)(intptr_t)number;
    pthread_barrier_wait(&together);
    cl_int status = cluInitialize(NULL);
    EXPECT(status == CL_SUCCESS || status == CL_INVALID_OPERATION);
    __atomic_add_fetch(&initializers, status == CL_SUCCESS, __ATOMIC_RELAXED);
    queues[thread] = CLU_DEFAULT_Q;
    created[thread] = clugCreate_fill(&status);
    EXPECT_OK(status);
    EXPECT(cluGetSupportedImageFormats(NULL, NULL));

    char name[32];
    sprintf(name, "missing-%d", thread);
    cluBuildSourceFromFile(name, NULL, NULL);
    pthread_barrier_wait(&together);
    EXPECT_TEXT(cluGetLastError(), name);
    EXPECT(cluGetBuildInfo(created[thread].m_program, NULL, NULL).status == CL_BUILD_SUCCESS);
    return NULL;
}

void test_first_calls_together_build_once(void) {
    run_threads(make_first_calls);
    EXPECT(initializers == 1 && builds == 1 && queues[0] && !*cluGetLastError());
    for (int i = 1; i < THREADS; i++)
        EXPECT(queues[i] == queues[0] && created[i].m_program == created[0].m_program &&
               created[i].m_kernel != created[0].m_kernel);
}

static void *launch_many(void *number) {
    int thread = (int)(intptr_t)number;
    pthread_barrier_wait(&together);
    for (int i = 0; i < LAUNCHES; i++) {
        EXPECT_OK(launch(thread, i, 1000 * thread + i));
        if (thread == 0 && i == LAUNCHES / 2) cluReleasePrograms(NULL);
    }
    return NULL;
}

static void let_others_in(cl_kernel kernel) {
    (void)kernel;
    usleep(100);
}

void test_threads_share_one_struct(void) {
    prepare_launches();
    before_enqueue = let_others_in;
    run_threads(launch_many);
    for (int thread = 0; thread < THREADS; thread++) {
        EXPECT_OK(clFinish(queues[thread]));
        for (int i = 0; i < LAUNCHES; i++) EXPECT(int_at(outputs[thread], i) == 1000 * thread + i);
    }
}

/* If launches took turns, they would never all get here. */
static void meet_inside_the_launch(cl_kernel kernel) {
    (void)kernel;
    pthread_barrier_wait(&together);
}

static void *launch_one(void *number) {
    EXPECT_OK(launch((int)(intptr_t)number, 0, 1 + (int)(intptr_t)number));
    return NULL;
}

void test_launches_do_not_wait_for_each_other(void) {
    prepare_launches();
    before_enqueue = meet_inside_the_launch;
    run_threads(launch_one);
    int before = allocations;
    run_threads(launch_one);
    EXPECT(allocations == before);
    for (int thread = 0; thread < THREADS; thread++) {
        EXPECT_OK(clFinish(queues[thread]));
        EXPECT(int_at(outputs[thread], 0) == 1 + thread);
    }
}

static void stay_alone(cl_kernel kernel) {
    static int inside;
    EXPECT(__atomic_add_fetch(&inside, 1, __ATOMIC_RELAXED) == 1);
    let_others_in(kernel);
    __atomic_sub_fetch(&inside, 1, __ATOMIC_RELAXED);
}

void test_launches_take_turns(void) {
    prepare_launches();
    before_enqueue = stay_alone;
    run_threads(launch_many);
    for (int thread = 0; thread < THREADS; thread++) EXPECT_OK(clFinish(queues[thread]));
}

static void *release_or_use(void *number) {
    pthread_barrier_wait(&together);
    for (int i = 0; i < 20; i++) {
        cl_int status = CL_SUCCESS;
        if (number) {
            cluGetSupportedImageFormats(NULL, &status);
        } else {
            cluRelease();
            start(NULL);
        }
        EXPECT(status == CL_SUCCESS || status == CL_INVALID_CONTEXT);
        usleep(100);
    }
    return NULL;
}

void test_release_may_race_with_use(void) {
    start(NULL);
    run_threads(release_or_use);
    EXPECT(cluIsInitialized());
}

static void *complete_later(void *event) {
    usleep(20000);
    clSetUserEventStatus(event, CL_COMPLETE);
    return NULL;
}

void test_a_wait_ends_when_another_thread_completes(void) {
    start(NULL);
    cl_event events[] = {clCreateUserEvent(CLU_CONTEXT, NULL),
                         clCreateUserEvent(CLU_CONTEXT, NULL)};
    pthread_t thread;
    pthread_create(&thread, NULL, complete_later, events[1]);
    EXPECT_OK(cluWaitOnAnyEvent(events, 2));
    cl_int state;
    clGetEventInfo(events[1], CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
    EXPECT(state == CL_COMPLETE);
    pthread_join(thread, NULL);
}
