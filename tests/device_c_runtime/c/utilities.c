#include "harness.h"

#include <stdint.h>

#define EXPECT_NAME(print, constant) EXPECT(strcmp(print(constant), #constant) == 0)

void test_constants_have_names(void) {
    EXPECT_NAME(cluPrintError, CL_SUCCESS);
    EXPECT_NAME(cluPrintError, CL_DEVICE_NOT_FOUND);
    EXPECT_NAME(cluPrintError, CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
    EXPECT_NAME(cluPrintError, CL_INVALID_PIPE_SIZE);
    EXPECT_NAME(cluPrintError, CL_MAX_SIZE_RESTRICTION_EXCEEDED);
    for (cl_int code = 1; code >= -73; code--) {
        int is_defined = code <= 0 && code >= -72 && (code > -20 || code <= -30);
        EXPECT_TEXT(cluPrintError(code), is_defined ? "CL_" : "Unknown CL error");
    }
    EXPECT_NAME(cluPrintChannelOrder, CL_R);
    EXPECT_NAME(cluPrintChannelOrder, CL_sRGBA);
    for (cl_channel_order order = CL_R; order <= CL_ABGR; order++)
        EXPECT_TEXT(cluPrintChannelOrder(order), "CL_");
    EXPECT_NAME(cluPrintChannelType, CL_HALF_FLOAT);
    for (cl_channel_type type = CL_SNORM_INT8; type <= CL_UNORM_INT_101010_2; type++)
        EXPECT_TEXT(cluPrintChannelType(type), "CL_");
    EXPECT_TEXT(cluPrintChannelOrder(CL_FLOAT), "Unknown");
    EXPECT_TEXT(cluPrintChannelType(CL_RGBA), "Unknown");
}

#define EXPECT_ANSWER(ask, id, query, member)                   \
    do {                                                        \
        char answer[sizeof member] = {0};                       \
        EXPECT_OK(ask(id, query, sizeof answer, answer, NULL)); \
        EXPECT(memcmp(answer, &member, sizeof answer) == 0);    \
    } while (0)

void test_info_is_the_drivers(void) {
    cl_int status;
    cluGetPlatformInfo(NULL, &status);
    EXPECT_STATUS(status, CL_INVALID_PLATFORM);
    EXPECT(!cluGetDeviceInfo(NULL, &status).device_name[0] && status == CL_INVALID_DEVICE);
    start(NULL);
    cl_platform_id id = cluGetPlatform();
    cl_device_id device = cluGetDevice(CL_DEVICE_TYPE_DEFAULT);
    cluRelease();

    clu_platform_info platform = cluGetPlatformInfo(id, &status);
    EXPECT_OK(status);
    EXPECT_ANSWER(clGetPlatformInfo, id, CL_PLATFORM_NAME, platform.name);
    EXPECT_ANSWER(clGetPlatformInfo, id, CL_PLATFORM_VERSION, platform.version);
    EXPECT_ANSWER(clGetPlatformInfo, id, CL_PLATFORM_EXTENSIONS, platform.extensions);
    clu_device_info info = cluGetDeviceInfo(device, &status);
    EXPECT_OK(status);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_VENDOR_ID, info.vendor_id);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE, info.max_wg_size);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_ITEM_SIZES,
                  info.max_work_items_per_dimension);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR,
                  info.device_native_vector_width_char);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE,
                  info.constant_buffer_size);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_LOCAL_MEM_SIZE, info.local_mem_size);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DRIVER_VERSION, info.driver_version);
    EXPECT_ANSWER(clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS, info.extensions);
}

void test_image_formats_are_listed_once(void) {
    start(NULL);
    cl_uint count, plain_count, writable = 0;
    cl_int status;
    const clu_image_format *formats = cluGetSupportedImageFormats(&count, &status);
    EXPECT_OK(status);
    EXPECT(cluGetSupportedImageFormats(NULL, NULL) == formats);
    cl_image_format plain[1024];
    EXPECT_OK(clGetSupportedImageFormats(CLU_CONTEXT, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, 1024,
                                         plain, &plain_count));
    EXPECT(plain_count > 0);
    for (cl_uint i = 0; i < plain_count; i++) {
        int found = 0;
        for (cl_uint j = 0; j < count; j++) {
            if (memcmp(&formats[j].pixelFormat, &plain[i], sizeof plain[i]) != 0) continue;
            EXPECT(formats[j].supports2D && (formats[j].supportedFlags & CL_MEM_READ_ONLY));
            writable += formats[j].supports3D && (formats[j].supportedFlags & CL_MEM_WRITE_ONLY);
            found++;
        }
        EXPECT(found == 1);
    }
    EXPECT(writable > 0);
}

void test_aligned_buffers_use_their_memory(void) {
    start(NULL);
    cl_int status;
    void *memory;
    size_t size;
    cl_mem buffer = cluCreateAlignedBuffer(0, 5000, &memory, &status);
    EXPECT_OK(status);
    clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, NULL);
    EXPECT((uintptr_t)memory % 4096 == 0 && size == 8192);
    cl_int *mapped = clEnqueueMapBuffer(CLU_DEFAULT_Q, buffer, CL_TRUE, CL_MAP_WRITE, 0, size, 0,
                                        NULL, NULL, &status);
    EXPECT(mapped == memory);
    mapped[1249] = 42;
    clEnqueueUnmapMemObject(CLU_DEFAULT_Q, buffer, mapped, 0, NULL, NULL);
    EXPECT(int_at(buffer, 1249) == 42);
    clFinish(CLU_DEFAULT_Q);
    clReleaseMemObject(buffer);

    EXPECT_OK(clReleaseMemObject(cluCreateAlignedBuffer(CL_MEM_READ_ONLY, 0, NULL, NULL)));
    EXPECT(!cluCreateAlignedBuffer(CL_MEM_COPY_HOST_PTR, 4, &memory, &status) && !memory);
    EXPECT_FAILURE(status, CL_INVALID_VALUE, "CL_MEM_COPY_HOST_PTR");
    EXPECT(!cluCreateAlignedBuffer(0, SIZE_MAX, NULL, &status) && status == CL_INVALID_BUFFER_SIZE);
}

void test_waits_for_any_event(void) {
    start(NULL);
    cl_event events[2] = {clCreateUserEvent(CLU_CONTEXT, NULL), NULL};
    EXPECT_STATUS(cluWaitOnAnyEvent(NULL, 1), CL_INVALID_EVENT_WAIT_LIST);
    EXPECT_STATUS(cluWaitOnAnyEvent(events, 0), CL_INVALID_EVENT_WAIT_LIST);
    EXPECT_STATUS(cluWaitOnAnyEvent(events, 2), CL_INVALID_EVENT);

    /* The command is not flushed, and the user event never completes. */
    cl_int value = 1, state;
    EXPECT_OK(
        clEnqueueReadBuffer(CLU_DEFAULT_Q, zeros(1), CL_FALSE, 0, 4, &value, 0, NULL, &events[1]));
    EXPECT_OK(cluWaitOnAnyEvent(events, 2));
    clGetEventInfo(events[1], CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
    EXPECT(state == CL_COMPLETE && value == 0);

    clSetUserEventStatus(events[0], CL_OUT_OF_RESOURCES);
    EXPECT_OK(cluWaitOnAnyEvent(events, 2));
    EXPECT_FAILURE(cluWaitOnAnyEvent(events, 1), CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                   "event 0 failed");
}
