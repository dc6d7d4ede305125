//! What mirrored types and constants do on the host.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};

use clu::bytemuck::{bytes_of, bytes_of_mut};

mod k {
    clu::include_kernels!(
        "kernels/mirrors.cl",
        extension("cl_khr_fp16"),
        derive(PartialEq)
    );
}

#[test]
fn padding_is_zero_and_stays_out_of_sight() {
    let clean = k::Padded::new(7, [1.0, 2.0, 3.0].into());
    assert_eq!(bytes_of(&clean)[1..16], [0; 15]);

    let mut dirty = clean;
    bytes_of_mut(&mut dirty)[5] = 0xff;
    assert_eq!(dirty, clean);
    assert_ne!(k::Padded { tag: 8, ..clean }, clean);
    assert_eq!(
        format!("{dirty:?}"),
        format!("Padded {{ tag: 7, at: {:?} }}", clean.at)
    );
}

#[test]
fn order_and_hash_ignore_padding_too() {
    clu::include_kernels!(
        "kernels/names.cl",
        derive(PartialEq, Eq, PartialOrd, Ord, Hash)
    );
    let clean = Result {
        c: 1,
        größe: 5,
        ..Result::default()
    };
    let mut dirty = clean;
    bytes_of_mut(&mut dirty)[std::mem::offset_of!(Result, c) + 1] = 0xff;
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(dirty), hasher.hash_one(clean));
    assert_eq!(dirty.cmp(&clean), Ordering::Equal);

    let larger = Result {
        größe: 6, ..clean
    };
    assert_ne!(hasher.hash_one(larger), hasher.hash_one(clean));
    assert!(dirty < larger && dirty.cmp(&larger).is_lt());
}

#[test]
fn every_byte_of_a_union_is_initialised() {
    let mut value = k::Overlay::from_small(0xab);
    assert_eq!(bytes_of(&value), [0xab, 0, 0, 0, 0, 0, 0, 0]);
    value.set_odd([1, 2, 3, 4, 5]);
    assert_eq!((value.small(), value.wide()), (1, 0x0403_0201));
    assert_eq!(align_of::<k::Overlay>(), 4);
}

#[test]
fn an_enum_holds_any_value() {
    let values = [k::Slope::BELOW, k::Slope::FLAT, k::Slope(9)];
    assert_eq!(format!("{values:?}"), "[BELOW, LEVEL, Slope(9)]");
    assert_eq!(k::Slope::BELOW.0, -1i32);
}

#[test]
fn bools_and_pointers_are_integers() {
    let raw = k::Raw::new(0xffu8, u64::MAX);
    assert_eq!((raw.on, raw.next), (0xff, u64::MAX));
}

#[test]
fn aligned_types_in_a_packed_struct_have_accessors() {
    let inner = k::Padded::new(1, [2.0, 3.0, 4.0].into());
    let mut tight = k::Tight::new(5, [inner; 2], k::Overlay::from_wide(6), 7);
    tight.set_overlay(k::Overlay::from_wide(8));
    assert_eq!(
        (tight.inner()[1], tight.overlay().wide(), tight.last),
        (inner, 8, 7)
    );
    assert_eq!(size_of::<k::Tight>(), 1 + 64 + 8 + 4);
}

#[test]
fn unusual_sizes_and_alignments() {
    assert_eq!(size_of::<k::Empty>(), 0);
    assert_eq!(bytes_of(&k::Flexible::new(3)), 3i32.to_ne_bytes());
    assert_eq!(k::Huge::default().cells.len(), 100_000);
    assert_eq!((size_of::<k::Page>(), align_of::<k::Page>()), (4096, 4096));

    let odd = k::Odd::new(1, k::Float5::new([2.0; 5]));
    assert_eq!((size_of_val(&odd), odd.lanes.lanes[4]), (64, 2.0));
}

#[test]
fn unnamed_types_are_named_after_their_use() {
    let nested = k::Nested::new(k::NestedRange::new(1, 2), k::NestedAnon0::from_weight(1.0));
    assert_eq!((nested.range.high, nested.anon0.id()), (2, 0x3f80_0000));
}

/// Compiles only if elements without a size take any buffer.
fn _untyped_elements<'a>(take: k::Take<'a>, any: &'a mut clu::Buffer<u16>) -> k::Take<'a> {
    let _: &dyn clu::AnyBuffer = take.l;
    let _: &clu::Buffer<[f32; 3]> = take.n;
    k::Take {
        e: any,
        m: clu::Local::<u8>::new(1),
        ..take
    }
}

#[test]
fn constants_keep_type_and_value() {
    assert_eq!((k::BIG, k::LOWEST), (u64::MAX, i64::MIN));
    assert_eq!(
        (k::THIRD, k::TINY, k::BOTTOM),
        (1f32 / 3.0, 5e-324f64, f32::NEG_INFINITY)
    );
    assert_eq!((k::HALF_STEP.to_bits(), k::ENABLED), (0x3800, true));
}
