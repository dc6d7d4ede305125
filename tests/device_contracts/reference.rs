//! What a contract means, in integers that cannot overflow.

use num_bigint::BigInt;

use crate::contract::{Contract, Expr, LENGTHS, Launch, SETTING};

/// What `input/recorder.c` gives every device.
const LOCAL_MEMORY: u32 = 30_001;

/// A code, a colon, and a part of the message.
type Refusal = String;

fn refuse<T>(code: &str, words: &str) -> Result<T, Refusal> {
    Err(format!("CL_{code}: {words}"))
}

fn big(value: impl Into<BigInt>) -> BigInt {
    value.into()
}

fn product(sizes: &[BigInt]) -> BigInt {
    sizes.iter().product()
}

/// What a program prints for a launch, or a [`Refusal`].
pub fn outcome(contract: &Contract, launch: &Launch) -> String {
    let sizes = |sizes: &[u64]| sizes.iter().map(|size| big(*size)).collect();
    let state = State {
        contract,
        launch,
        global: sizes(&launch.global),
        local: sizes(&launch.local),
        offset: sizes(&launch.offset),
        rounds: false,
    };
    state.check().unwrap_or_else(|refusal| refusal)
}

#[derive(Clone)]
struct State<'a> {
    contract: &'a Contract,
    launch: &'a Launch,
    global: Vec<BigInt>,
    local: Vec<BigInt>,
    offset: Vec<BigInt>,
    rounds: bool,
}

impl State<'_> {
    fn check(mut self) -> Result<String, Refusal> {
        let contract = self.contract;
        if self.global.contains(&BigInt::ZERO) {
            return Ok("nothing".into());
        }
        self.check_ids()?;
        if !contract.range.is_empty() {
            let stated = self.sizes(&contract.range)?;
            if self.global.is_empty() {
                self.global.clone_from(&stated);
            }
            if self.global.len() != stated.len() {
                return refuse("INVALID_WORK_DIMENSION", "dimension");
            }
            if !contract.is_cover && self.global != stated {
                return refuse("INVALID_GLOBAL_WORK_SIZE", "it needs the global size");
            }
            self.rounds = contract.is_cover && self.global.iter().zip(&stated).all(|(a, b)| a >= b);
        }
        if self.global.contains(&BigInt::ZERO) {
            return Ok("nothing".into());
        }
        if self.local.is_empty() {
            self.local = self.sizes(&contract.local)?;
        }
        if self.local.contains(&BigInt::ZERO) {
            return refuse("INVALID_WORK_GROUP_SIZE", "has no work-items");
        }
        let reads = ["get_global_size", "get_local_size", "get_num_groups"];
        let reads_groups = reads.iter().any(|name| contract.to_string().contains(name));
        if !self.local.is_empty() || !(reads_groups || self.rounds) {
            return self.launch();
        }
        let budgets = (0..=8).rev().take(if reads_groups { 9 } else { 1 });
        let tries: Vec<_> = budgets
            .map(|doublings| self.grouped(doublings).launch())
            .collect();
        tries
            .iter()
            .find(|it| it.is_ok())
            .unwrap_or(&tries[0])
            .clone()
    }

    /// With the groups that a GPU gets, of up to 2 to the power of `doublings` work-items.
    fn grouped(&self, doublings: u32) -> Self {
        let mut local = vec![big(1); self.global.len()];
        for _ in 0..doublings {
            let can_grow = |&(axis, most): &(usize, u32)| {
                let sides = local.get(axis).zip(self.global.get(axis));
                sides.is_some_and(|(side, size)| {
                    let divides = size % (side * 2) == BigInt::ZERO;
                    *side < big(most) && if self.rounds { side < size } else { divides }
                })
            };
            if let Some((axis, _)) = [(0, 32), (1, 256), (2, 64), (0, 256)]
                .into_iter()
                .find(can_grow)
            {
                local[axis] *= 2;
            }
        }
        Self {
            local,
            ..self.clone()
        }
    }

    fn ends(&self) -> impl Iterator<Item = BigInt> {
        self.global
            .iter()
            .zip(&self.offset)
            .map(|(size, offset)| size + offset)
    }

    fn check_ids(&self) -> Result<(), Refusal> {
        let mut sizes = self.ends().chain([product(&self.global)]);
        if sizes.any(|size| size > big(u64::MAX)) {
            return refuse("INVALID_GLOBAL_WORK_SIZE", "overflow");
        }
        Ok(())
    }

    fn launch(mut self) -> Result<String, Refusal> {
        let contract = self.contract;
        for (size, side) in self
            .global
            .iter_mut()
            .zip(&self.local)
            .filter(|_| self.rounds)
        {
            *size = (&*size + side - 1) / side * side;
            if *size > big(u64::MAX) {
                return refuse("INVALID_GLOBAL_WORK_SIZE", "overflow");
            }
        }
        self.check_ids()?;
        if self
            .global
            .iter()
            .zip(&self.local)
            .any(|(size, side)| size % side != BigInt::ZERO)
        {
            return refuse("INVALID_WORK_GROUP_SIZE", "is not a multiple");
        }
        for (axis, offset) in self.offset.iter().enumerate() {
            let is_named = contract
                .to_string()
                .contains(&format!("get_global_offset({axis})"));
            if *offset != BigInt::ZERO && !is_named {
                return refuse("INVALID_GLOBAL_OFFSET", &format!("in dimension {axis}"));
            }
        }
        let is_past = |size: &BigInt| *size > big(i32::MAX) && !contract.is_large;
        if self
            .ends()
            .chain([product(&self.global)])
            .any(|size| is_past(&size))
        {
            return refuse("INVALID_GLOBAL_WORK_SIZE", "reaches past 2147483647");
        }
        for requirement in &contract.requirements {
            if self.value(requirement)? == BigInt::ZERO {
                return refuse("INVALID_VALUE", "does not hold");
            }
        }
        let mut local_bytes = big(2);
        for (pointer, extent) in &contract.extents {
            let needed = self.size(extent)?;
            match self
                .launch
                .buffers
                .get(*pointer)
                .map(|place| LENGTHS[*place])
            {
                Some(length) if needed > big(length) => {
                    return refuse("INVALID_BUFFER_SIZE", &format!("it needs {needed} element"));
                }
                _ if is_past(&needed) => return refuse("INVALID_BUFFER_SIZE", "which is past"),
                Some(_) => {}
                None => local_bytes = local_bytes.max(needed * 2),
            }
        }
        if local_bytes > big(LOCAL_MEMORY) {
            return refuse("OUT_OF_RESOURCES", "bytes of local memory");
        }
        let axes = (0..self.global.len()).map(|axis| {
            let [global, local, offset] = [&self.global, &self.local, &self.offset]
                .map(|sizes| sizes.get(axis).unwrap_or(&BigInt::ZERO).clone());
            format!(" {global}/{local}+{offset}")
        });
        Ok(format!(
            "launched{} with {local_bytes}",
            axes.collect::<String>()
        ))
    }

    fn sizes(&self, expressions: &[Expr]) -> Result<Vec<BigInt>, Refusal> {
        expressions.iter().map(|it| self.size(it)).collect()
    }

    fn size(&self, expression: &Expr) -> Result<BigInt, Refusal> {
        match self.value(expression)? {
            size if size < BigInt::ZERO => {
                refuse("INVALID_VALUE", &format!("negative size {size} "))
            }
            size => Ok(size),
        }
    }

    fn value(&self, expression: &Expr) -> Result<BigInt, Refusal> {
        let holds = |part| Ok::<_, Refusal>(self.value(part)? != BigInt::ZERO);
        exact(match expression {
            Expr::Number(value) => big(*value),
            Expr::Setting => big(SETTING),
            Expr::Integer(index) => big(self.launch.integers[*index]),
            Expr::Element(index) => match usize::try_from(self.value(index)?) {
                Ok(index @ 0..3) => big(self.launch.integers[6 + index]),
                _ => return refuse("INVALID_VALUE", "reads past an array"),
            },
            Expr::Length(pointer) => big(LENGTHS[self.launch.buffers[*pointer]]),
            Expr::WorkItems(name, axis) => {
                let side = |sizes: &[BigInt], or| sizes.get(*axis).cloned().unwrap_or(big(or));
                match *name {
                    "get_global_size" => side(&self.global, 1),
                    "get_local_size" => side(&self.local, 1),
                    "get_num_groups" => side(&self.global, 1) / side(&self.local, 1),
                    _ => side(&self.offset, 0),
                }
            }
            Expr::Unary('-', operand) => -self.value(operand)?,
            Expr::Unary('~', operand) => !self.value(operand)?,
            Expr::Unary(_, operand) => big(!holds(operand)?),
            Expr::Binary("&&", parts) => big(holds(&parts[0])? && holds(&parts[1])?),
            Expr::Binary("||", parts) => big(holds(&parts[0])? || holds(&parts[1])?),
            Expr::Binary(name, parts) => {
                apply(name, self.value(&parts[0])?, self.value(&parts[1])?)?
            }
            Expr::Select(parts) => self.value(&parts[if holds(&parts[0])? { 1 } else { 2 }])?,
        })
    }
}

fn exact(value: BigInt) -> Result<BigInt, Refusal> {
    match i64::try_from(&value) {
        Ok(_) => Ok(value),
        Err(_) => refuse("INVALID_VALUE", "overflows 64 bits"),
    }
}

fn apply(operator: &str, a: BigInt, b: BigInt) -> Result<BigInt, Refusal> {
    Ok(match (operator, u8::try_from(&b)) {
        ("/" | "%", Ok(0)) => return refuse("INVALID_VALUE", "divides by zero"),
        ("<<", Ok(bits @ 0..64)) => a << bits,
        (">>", Ok(bits @ 0..64)) => a >> bits,
        ("<<" | ">>", _) => return refuse("INVALID_VALUE", "overflows 64 bits"),
        ("CEILING", _) => apply("/", exact(exact(a + &b)? - 1)?, b)?,
        ("+", _) => a + b,
        ("-", _) => a - b,
        ("*", _) => a * b,
        ("/", _) => a / b,
        ("%", _) => a % b,
        ("<", _) => big(a < b),
        (">", _) => big(a > b),
        ("<=", _) => big(a <= b),
        (">=", _) => big(a >= b),
        ("==", _) => big(a == b),
        ("!=", _) => big(a != b),
        ("&", _) => a & b,
        ("^", _) => a ^ b,
        ("|", _) => a | b,
        ("min", _) => a.min(b),
        ("max", _) => a.max(b),
        (other, _) => panic!("no operator is called {other}"),
    })
}
