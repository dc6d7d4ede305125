//! Just enough JSON to write it. `serde_json` would lengthen the build of every user of the macro.

#[derive(Debug, PartialEq)]
pub(super) enum Json {
    /// `null`, a number or a string, as it is written.
    Literal(String),
    Array(Vec<Json>),
    Object(Vec<(&'static str, Json)>),
}

impl Json {
    pub fn array(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Array(items.into_iter().map(Into::into).collect())
    }

    pub fn to_compact(&self) -> String {
        self.text(None)
    }

    /// One member a line, except in what holds only literals.
    pub fn to_indented(&self) -> String {
        self.text(Some(0))
    }

    fn text(&self, depth: Option<usize>) -> String {
        let (open, close, members): (_, _, Vec<_>) = match self {
            Self::Literal(text) => return text.clone(),
            Self::Array(items) => ('[', ']', items.iter().map(|v| (None, v)).collect()),
            Self::Object(pairs) => ('{', '}', pairs.iter().map(|(k, v)| (Some(k), v)).collect()),
        };
        let is_flat = members.iter().all(|(_, v)| matches!(v, Self::Literal(_)));
        let depth = depth.filter(|_| !is_flat);
        let members = members.into_iter().map(|(key, value)| {
            let value = value.text(depth.map(|depth| depth + 1));
            match key {
                Some(key) => format!("\"{key}\": {value}"),
                None => value,
            }
        });
        let members: Vec<String> = members.collect();
        match depth.map(|depth| "  ".repeat(depth)) {
            None => format!("{open}{}{close}", members.join(", ")),
            Some(indent) => {
                let members = members.join(&format!(",\n{indent}  "));
                format!("{open}\n{indent}  {members}\n{indent}{close}")
            }
        }
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        let mut quoted = String::from('"');
        for character in text.chars() {
            match character {
                '"' | '\\' => quoted.extend(['\\', character]),
                '\n' => quoted += "\\n",
                _ if character.is_control() => quoted += &format!("\\u{:04x}", character as u32),
                _ => quoted.push(character),
            }
        }
        Self::Literal(quoted + "\"")
    }
}

impl From<f64> for Json {
    fn from(number: f64) -> Self {
        let text = format!("{number:?}");
        if number.is_finite() {
            Self::Literal(text)
        } else {
            // JSON has no number for these.
            text.to_lowercase().as_str().into()
        }
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| Self::Literal("null".into()), Into::into)
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Json {
            fn from(number: $integer) -> Self {
                Self::Literal(number.to_string())
            }
        }
    )*};
}

from_integers!(u32 u64 i128);
