#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void numbers(uint count, float scale, half weight) {}
