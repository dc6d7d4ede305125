//! The launch in Rust: with the generated wrapper, with `ocl` and with `opencl3`.

use std::mem::ManuallyDrop;

use opencl3::command_queue::CommandQueue;
use opencl3::kernel::ExecuteKernel;

use super::rig::{Rig, SOURCE};
use crate::Result;

mod kernels {
    clu::include_kernels!("kernels/twelve.cl");
}

/// The rig's queues and buffers.
pub fn adopt(rig: &Rig) -> Result<Vec<(clu::Queue, [clu::Buffer<u32>; 4])>> {
    let mut lanes = Vec::new();
    // SAFETY: the rig's handles are live.
    unsafe {
        let context = clu::Context::from_raw(rig.context.as_ptr())?;
        for lane in &rig.lanes {
            let adopt =
                |index: usize| clu::Buffer::from_raw(&context, lane.buffers[index].as_ptr());
            let queue = clu::Queue::from_raw(&context, lane.queue.as_ptr())?;
            lanes.push((queue, [adopt(0)?, adopt(1)?, adopt(2)?, adopt(3)?]));
        }
    }
    Ok(lanes)
}

pub fn ours(rig: &Rig) -> Result<impl Fn(usize, u32) -> Result + Sync> {
    let lanes = adopt(rig)?;
    Ok(move |lane: usize, count| {
        let (queue, [total, x, y, z]) = &lanes[lane];
        let total = &mut total.alias();
        for step in 0..count {
            let kernel = kernels::Twelve {
                total,
                x,
                y,
                z,
                step,
                a: 1,
                b: 2,
                c: 3,
                d: 4.0,
                e: 5.0,
                f: 6,
                g: 7,
            };
            // SAFETY: the kernel uses one element of each buffer.
            unsafe { kernel.launch(queue, 1) }?;
        }
        Ok(())
    })
}

/// One kernel, built once, whose arguments are set by index: the cheapest way that `ocl` has.
pub fn ocl(rig: &Rig) -> Result<impl Fn(usize, u32) -> Result> {
    let program = ocl::Program::builder().src(SOURCE).build(&rig.context)?;
    let mut builder = ocl::Kernel::builder();
    builder.program(&program).name("twelve").global_work_size(1);
    for buffer in &rig.lanes[0].buffers {
        builder.arg(buffer);
    }
    builder.arg(0u32).arg(0u32).arg(0i32).arg(0i32);
    let kernel = builder.arg(0f32).arg(0f32).arg(0u64).arg(0u16).build()?;
    Ok(move |lane: usize, count: u32| {
        let lane = &rig.lanes[lane];
        for step in 0..count {
            for (index, buffer) in lane.buffers.iter().enumerate() {
                kernel.set_arg(index, buffer)?;
            }
            kernel.set_arg(4, step)?;
            kernel.set_arg(5, 1u32)?;
            kernel.set_arg(6, 2i32)?;
            kernel.set_arg(7, 3i32)?;
            kernel.set_arg(8, 4f32)?;
            kernel.set_arg(9, 5f32)?;
            kernel.set_arg(10, 6u64)?;
            kernel.set_arg(11, 7u16)?;
            // SAFETY: the kernel uses one element of each buffer.
            unsafe { kernel.cmd().queue(&lane.queue).enq() }?;
        }
        Ok(())
    })
}

/// One kernel, built once, and an `ExecuteKernel` for each launch.
pub fn opencl3(rig: &Rig) -> Result<impl Fn(usize, u32) -> Result> {
    let devices = [rig.context.devices()[0].as_raw()];
    // The rig releases the handles.
    let context = opencl3::context::Context::new(rig.context.as_ptr(), &devices);
    let context = ManuallyDrop::new(context);
    let program = opencl3::program::Program::create_and_build_from_source(&context, SOURCE, "")?;
    let kernel = opencl3::kernel::Kernel::create(&program, "twelve")?;
    Ok(move |lane: usize, count: u32| {
        let lane = &rig.lanes[lane];
        let queue = ManuallyDrop::new(CommandQueue::new(lane.queue.as_ptr(), 3));
        for step in 0..count {
            let mut launch = ExecuteKernel::new(&kernel);
            // SAFETY: the arguments have the kernel's types, and it uses one element of each buffer.
            unsafe {
                for buffer in &lane.buffers {
                    launch.set_arg(&buffer.as_ptr());
                }
                launch.set_arg(&step).set_arg(&1u32);
                launch.set_arg(&2i32).set_arg(&3i32);
                launch.set_arg(&4f32).set_arg(&5f32);
                launch.set_arg(&6u64).set_arg(&7u16);
                launch.set_global_work_size(1).enqueue_nd_range(&queue)?;
            }
        }
        Ok(())
    })
}
