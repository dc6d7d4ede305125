//! The three ways in which OpenCL functions answer: a code, a handle, or a queried value.

use std::ffi::c_void;
use std::{mem, ptr};

use opencl_sys::{CL_OUT_OF_RESOURCES, CL_SUCCESS, cl_int};

use crate::{Error, Result};

/// Turns the code that `call` returned into a result.
#[inline]
pub fn check(call: &'static str, code: cl_int) -> Result<()> {
    match code {
        CL_SUCCESS => Ok(()),
        _ => Err(Error::driver(call, code)),
    }
}

/// Runs a call that returns a handle and writes its code through a pointer.
pub fn create(
    call: &'static str,
    function: impl FnOnce(*mut cl_int) -> *mut c_void,
) -> Result<*mut c_void> {
    let mut code = CL_SUCCESS;
    let handle = function(&raw mut code);
    check(call, code)?;
    if handle.is_null() {
        return Err(Error::driver(call, CL_OUT_OF_RESOURCES));
    }
    Ok(handle)
}

/// Reads one value through the last three arguments of a `clGet…Info` function.
///
/// # Safety
///
/// Any bytes must be a valid `T`.
pub unsafe fn query<T: Copy>(
    call: &'static str,
    mut function: impl FnMut(usize, *mut c_void, *mut usize) -> cl_int,
) -> Result<T> {
    // SAFETY: the caller vouches that zeros are a `T`.
    let mut value: T = unsafe { mem::zeroed() };
    let code = function(size_of::<T>(), (&raw mut value).cast(), ptr::null_mut());
    check(call, code).map(|()| value)
}

/// Reads an array through the last three arguments of a `clGet…Info` function.
///
/// # Safety
///
/// Any bytes must be a valid `T`.
pub unsafe fn query_vec<T: Copy>(
    call: &'static str,
    mut function: impl FnMut(usize, *mut c_void, *mut usize) -> cl_int,
) -> Result<Vec<T>> {
    let mut size = 0;
    check(call, function(0, ptr::null_mut(), &raw mut size))?;
    // SAFETY: the caller vouches that zeros are a `T`.
    let mut values = vec![unsafe { mem::zeroed::<T>() }; size.div_ceil(size_of::<T>())];
    if size > 0 {
        let code = function(size, values.as_mut_ptr().cast(), ptr::null_mut());
        check(call, code)?;
    }
    Ok(values)
}

/// Reads text through the last three arguments of a `clGet…Info` function, without the blanks
/// that some drivers pad it with.
pub fn query_string(
    call: &'static str,
    function: impl FnMut(usize, *mut c_void, *mut usize) -> cl_int,
) -> Result<String> {
    // SAFETY: any byte is a `u8`.
    let bytes = unsafe { query_vec::<u8>(call, function) }?;
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    Ok(String::from_utf8_lossy(text.trim_ascii()).into_owned())
}
