//! Random contracts, and launches that they accept often enough.

use fastrand::Rng;

use crate::contract::{Contract, Expr, INTEGERS, LENGTHS, Launch};

const OPERATORS: [&str; 27] = [
    "+", "+", "+", "-", "-", "*", "*", "*", "/", "/", "%", "<<", ">>", "<", ">", "<=", ">=", "==",
    "!=", "&", "^", "|", "&&", "||", "min", "max", "CEILING",
];

const WORK_ITEMS: [&str; 4] = [
    "get_global_size",
    "get_local_size",
    "get_num_groups",
    "get_global_offset",
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn one_in(rng: &mut Rng, count: u32) -> bool {
    rng.u32(..count) == 0
}

/// Within 2 of a power of two at which some integer type ends, or a square root or half of one.
fn near_edge(rng: &mut Rng) -> i128 {
    (1 << pick(rng, &[6, 7, 15, 16, 31, 31, 32, 32, 62, 63, 63, 64])) + rng.i128(-2..=2)
}

/// Every part that has an operator reads an argument, so that no fault shows at generation.
fn variable(rng: &mut Rng, depth: u32, sees_range: bool) -> Expr {
    let inner = |rng: &mut Rng| variable(rng, depth - 1, sees_range);
    match rng.u32(if depth == 0 { 0..7 } else { 2..24 }) {
        0 => Expr::Length(rng.usize(..2)),
        1 | 2 if sees_range => {
            Expr::WorkItems(pick(rng, &WORK_ITEMS), rng.usize(..3).min(rng.usize(..3)))
        }
        1..7 => Expr::Integer(rng.usize(..INTEGERS.len())),
        7 => Expr::Element(Box::new(binary(
            "%",
            variable(rng, 0, sees_range),
            Expr::Number(4),
        ))),
        8 => Expr::Unary(pick(rng, &['-', '~', '!']), Box::new(inner(rng))),
        9 | 10 => Expr::Select(Box::new([inner(rng), inner(rng), inner(rng)])),
        _ => {
            let other = match rng.u32(..12) {
                0 => Expr::Setting,
                1 => Expr::Number(near_edge(rng).min(i64::MAX.into()) as i64),
                2..5 => Expr::Number(rng.i64(1..9)),
                _ => inner(rng),
            };
            let mut operands = [inner(rng), other];
            rng.shuffle(&mut operands);
            Expr::Binary(pick(rng, &OPERATORS), Box::new(operands))
        }
    }
}

fn binary(operator: &'static str, left: Expr, right: Expr) -> Expr {
    Expr::Binary(operator, Box::new([left, right]))
}

fn expression(rng: &mut Rng, sees_range: bool) -> Expr {
    let depth = rng.u32(..4);
    variable(rng, depth, sees_range)
}

pub fn contract(rng: &mut Rng) -> Contract {
    let dimensions = pick(rng, &[0, 1, 1, 1, 2, 2, 3]);
    let mut contract = Contract {
        range: (0..dimensions).map(|_| expression(rng, false)).collect(),
        is_cover: !one_in(rng, 3),
        is_large: one_in(rng, 3),
        ..Contract::default()
    };
    if one_in(rng, 4) {
        let side = |_| binary("&", expression(rng, false), Expr::Number(7));
        contract.local = (0..dimensions).map(side).collect();
    }
    if one_in(rng, 2) {
        contract.requirements.push(expression(rng, true));
    }
    let pointers = (0..rng.usize(..3)).map(|_| rng.usize(..3)).chain([2]);
    for pointer in pointers.collect::<Vec<_>>() {
        contract.extents.push((pointer, expression(rng, true)));
    }
    contract
}

pub fn launch(rng: &mut Rng, contracts: &[Contract]) -> Launch {
    let kernel = rng.usize(..contracts.len());
    let edges = pick(rng, &[1000, 1000, 12, 4, 2]);
    let mut integers = [0; 9];
    for (value, (_, least, greatest)) in integers.iter_mut().zip(INTEGERS) {
        let size = match one_in(rng, edges) {
            true => near_edge(rng),
            false => rng.i128(0..12),
        };
        *value = if one_in(rng, 2 * edges) { -size } else { size }.clamp(least, greatest);
    }
    let dimensions = match contracts[kernel].range.len() {
        1.. if !one_in(rng, 3) => 0,
        stated @ 1.. if !one_in(rng, 8) => stated,
        _ => rng.usize(1..=3),
    };
    let sizes = |rng: &mut Rng, is_given: bool, least: i128, most: i128| {
        let size = |_| match one_in(rng, edges) {
            true => near_edge(rng).min(u64::MAX.into()) as u64,
            false => rng.i128(least..=most) as u64,
        };
        (0..if is_given { dimensions } else { 0 })
            .map(size)
            .collect()
    };
    let (has_local, has_offset) = (one_in(rng, 3), one_in(rng, 6));
    Launch {
        kernel,
        integers,
        buffers: [(); 2].map(|()| (rng.usize(..2 * LENGTHS.len())).min(LENGTHS.len() - 1)),
        global: sizes(rng, true, 0, 24),
        local: sizes(rng, has_local, 1, 4),
        offset: sizes(rng, has_offset, 0, 3),
    }
}
