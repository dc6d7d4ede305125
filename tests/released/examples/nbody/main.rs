//! An n-body simulation and a reduction: two files that share a struct, and local memory.

use std::array;

use clu::{Float3, Local, Queue, Range};
use kernels::{Advance, Body, KineticEnergy, SOFTENING};

mod kernels {
    clu::include_kernels!("step.cl", "reduce.cl");
}

const TILE: usize = kernels::TILE as usize;
const BODIES: usize = 100;
const STEPS: usize = 3;
const DT: f32 = 0.01;

fn main() -> clu::Result<()> {
    let queue = Queue::new()?;
    let mut expected: Vec<Body> = (0..BODIES).map(body_on_spiral).collect();
    let mut bodies = queue.upload(&expected)?;
    let mut next = queue.zeros(BODIES)?;
    let mut sums = queue.zeros(BODIES.div_ceil(TILE))?;
    let (count, range) = (BODIES as u32, Range::new(BODIES).round_up());

    for _ in 0..STEPS {
        let advance = Advance {
            before: &bodies,
            after: &mut next,
            count,
            dt: DT,
            tile: Local::new(TILE),
        };
        // SAFETY: both buffers have `count` bodies, and the tile has one for each work-item.
        unsafe { advance.launch(&queue, range) }?;
        std::mem::swap(&mut bodies, &mut next);
        expected = expected
            .iter()
            .map(|body| advance_on_host(*body, &expected))
            .collect();
    }
    let reduce = KineticEnergy {
        bodies: &bodies,
        count,
        sums: &mut sums,
        partial: Local::new(TILE),
    };
    // SAFETY: there is a sum for each work-group, and a partial one for each work-item.
    unsafe { reduce.launch(&queue, range) }?;
    let energy: f32 = queue.download(&sums)?.iter().sum();

    for (body, expected) in queue.download(&bodies)?.iter().zip(&expected) {
        let error = square(offset(body.position, expected.position));
        assert!(error < 1e-8, "{body:?} should be {expected:?}");
    }
    let expected_energy: f32 = expected
        .iter()
        .map(|body| body.mass * square(*body.velocity) / 2.0)
        .sum();
    assert!(
        (energy / expected_energy - 1.0).abs() < 1e-3,
        "{energy} should be {expected_energy}"
    );
    println!("{BODIES} bodies after {STEPS} steps: kinetic energy {energy:.1}, as on the host");
    Ok(())
}

fn body_on_spiral(index: usize) -> Body {
    let turn = index as f32;
    let position = Float3::new(
        turn.sqrt() * turn.cos(),
        turn.sqrt() * turn.sin(),
        turn / 50.0,
    );
    Body::new(position, Float3::splat(0.0), 1.0 + turn % 3.0)
}

fn advance_on_host(mut body: Body, all: &[Body]) -> Body {
    for other in all {
        let offset = offset(body.position, other.position);
        let pull = other.mass / (square(offset) + SOFTENING).powf(1.5);
        body.velocity =
            array::from_fn(|axis| body.velocity[axis] + offset[axis] * pull * DT).into();
    }
    body.position = array::from_fn(|axis| body.position[axis] + body.velocity[axis] * DT).into();
    body
}

fn offset(from: Float3, to: Float3) -> [f32; 3] {
    [to.x - from.x, to.y - from.y, to.z - from.z]
}

fn square(vector: [f32; 3]) -> f32 {
    vector.iter().map(|lane| lane * lane).sum()
}
