// What OpenCL C 2.0 and later versions add.
#define CLK_IMAGE_MEM_FENCE 4
#define CLK_sRGB 0x10BF
#define CLK_sRGBx 0x10C0
#define CLK_sRGBA 0x10C1
#define CLK_sBGRA 0x10C2
#define CLK_ABGR 0x10C3
#define CL_COMPLETE 0
#define CL_RUNNING 1
#define CL_SUBMITTED 2
#define CL_QUEUED 3
#define CLK_SUCCESS 0
#define CLK_OUT_OF_RESOURCES -5
#define CLK_INVALID_ARG_SIZE -51
#define CLK_INVALID_EVENT_WAIT_LIST -57
#define CLK_EVENT_ALLOCATION_FAILURE -100
#define CLK_ENQUEUE_FAILURE -101
#define CLK_INVALID_QUEUE -102
#define CLK_INVALID_NDRANGE -160
#define CLK_DEVICE_QUEUE_FULL -161
#define CLK_ENQUEUE_FLAGS_NO_WAIT 0
#define CLK_ENQUEUE_FLAGS_WAIT_KERNEL 1
#define CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP 2
#define CLK_PROFILING_COMMAND_EXEC_TIME 1
#define MAX_WORK_DIM 3
#define ATOMIC_FLAG_INIT 0
#define ATOMIC_VAR_INIT(value) (value)
#define __opencl_c_images 1

#if __OPENCL_C_VERSION__ == 200
#define __opencl_c_atomic_order_acq_rel 1
#define __opencl_c_atomic_order_seq_cst 1
#define __opencl_c_atomic_scope_all_devices 1
#define __opencl_c_atomic_scope_device 1
#define __opencl_c_device_enqueue 1
#define __opencl_c_generic_address_space 1
#define __opencl_c_pipes 1
#define __opencl_c_program_scope_global_variables 1
#define __opencl_c_read_write_images 1
#define __opencl_c_work_group_collective_functions 1
#elif __OPENCL_C_VERSION__ >= 300
#define __opencl_c_fp64 1
#define __opencl_c_3d_image_writes 1
#endif
#if __OPENCL_C_VERSION__ >= 310
#define CL_VERSION_3_1 310
#endif
