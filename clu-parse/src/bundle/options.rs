//! `-D` and `-U` as lines at the top of the bundle.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::MacroOption;
use crate::preprocess::predefined::{directive, macro_name};

/// Of several options for one macro the last counts. A `-D` at run time wins over one of these.
pub(super) fn write(options: &[MacroOption], out: &mut Vec<u8>) {
    let last: FxHashMap<&str, usize> = options.iter().map(macro_name).zip(0..).collect();
    let mut undefined = FxHashSet::default();
    for (index, option) in options.iter().enumerate() {
        let name = macro_name(option);
        let text = match option {
            MacroOption::Undefine(_) if undefined.insert(name) => directive(option),
            MacroOption::Define(_) if last[name] == index => {
                format!("#ifndef {name}\n{}#endif\n", directive(option))
            }
            _ => continue,
        };
        out.extend_from_slice(text.as_bytes());
    }
}
