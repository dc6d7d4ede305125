//! Kernels, types and constants as tables.
//!
//! They are drawn from the JSON of `clu inspect --json`, which a `.clubin` holds too.

use serde_json::Value;

use crate::table::{heading, table};

/// A table for each entry of `kernels` and `types` and one for `constants`; each may be missing.
pub fn tables(document: &Value) -> String {
    let mut sections: Vec<String> = items(&document["kernels"]).iter().map(kernel).collect();
    if sections.is_empty() {
        sections.push("no kernels\n".into());
    }
    sections.extend(items(&document["types"]).iter().map(data_type));
    let constants = items(&document["constants"])
        .iter()
        .map(constant)
        .collect::<Vec<_>>();
    if !constants.is_empty() {
        sections.push(heading("constants", "") + &table(["name", "type", "value"], &constants));
    }
    sections.join("\n")
}

fn kernel(kernel: &Value) -> String {
    let mut details = vec![location(kernel)];
    details.extend(items(&kernel["attributes"]).iter().map(text));
    let name = format!("kernel {}", text(&kernel["name"]));
    let parameters: Vec<_> = items(&kernel["params"]).iter().map(parameter).collect();
    let titles = ["parameter", "kind", "access", "type", "size", "align"];
    heading(&name, &details.join("  ")) + &table(titles, &parameters)
}

fn parameter(parameter: &Value) -> [String; 6] {
    let cell = |key: &str| text(&parameter[key]);
    let kind = format!("{} {}", cell("address_space"), cell("kind"));
    let mut ty = text(parameter.get("type_name").unwrap_or(&parameter["type"]));
    let spelled = cell("spelled_type");
    if ty.is_empty() {
        ty = spelled;
    } else if !spelled.is_empty() && spelled.rsplit(' ').next() != Some(&ty) {
        ty = format!("{spelled} = {ty}");
    }
    let (name, kind) = (cell("name"), kind.trim_start().into());
    [name, kind, cell("access"), ty, cell("size"), cell("align")]
}

fn constant(constant: &Value) -> [String; 3] {
    let [name, ty, value] = ["name", "type", "value"].map(|key| text(&constant[key]));
    match constant["value"].as_f64() {
        // The digits that the author wrote, not those of the nearest double.
        Some(number) if ty == "float" => [name, ty, format!("{:?}", number as f32)],
        _ => [name, ty, value],
    }
}

fn data_type(ty: &Value) -> String {
    let name = format!("{} {}", text(&ty["type"]), text(&ty["name"]));
    let layout = match ty["size"].as_u64() {
        Some(size) => format!("size {size}, align {}", ty["align"]),
        None => "incomplete".into(),
    };
    let enumerators = rows(&ty["enumerators"], ["name", "value"]);
    heading(name.trim_end(), &format!("{}  {layout}", location(ty)))
        + &table(["offset", "size", "field", "type"], &fields(ty))
        + &table(["name", "value"], &enumerators)
}

/// The fields of a struct or union, with the gaps between and after them.
fn fields(record: &Value) -> Vec<[String; 4]> {
    let number = |value: &Value| value.as_u64().unwrap_or_default();
    let row = |offset: u64, size: u64, name: &str, ty: String| {
        [offset.to_string(), size.to_string(), name.into(), ty]
    };
    let gap =
        |from: u64, to: u64| (from < to).then(|| row(from, to - from, "", "(padding)".into()));
    let (mut rows, mut end) = (Vec::new(), 0);
    for field in items(&record["fields"]) {
        let (offset, size) = (number(&field["offset"]), number(&field["size"]));
        let name = field["name"].as_str().unwrap_or("(anonymous)");
        rows.extend(gap(end, offset));
        rows.push(row(offset, size, name, text(&field["type_name"])));
        end = end.max(offset.saturating_add(size));
    }
    if !rows.is_empty() {
        rows.extend(gap(end, number(&record["size"])));
    }
    rows
}

fn location(item: &Value) -> String {
    let place = &item["location"];
    format!("{}:{}", text(&place["file"]), text(&place["line"]))
}

fn rows<const N: usize>(list: &Value, keys: [&str; N]) -> Vec<[String; N]> {
    let row = |item: &Value| keys.map(|key| text(&item[key]));
    items(list).iter().map(row).collect()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
