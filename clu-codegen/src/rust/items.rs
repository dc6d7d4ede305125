//! Where the items of the generated module go as they are made.

use proc_macro2::TokenStream;
use quote::ToTokens;

/// Its own tokens are what stands for the items in the module.
pub(super) trait Items: ToTokens {
    fn push(&mut self, item: TokenStream);

    /// Takes an item that is laid out already. None of its strings may span lines.
    fn push_text(&mut self, item: &str);

    fn extend(&mut self, items: impl IntoIterator<Item = TokenStream>) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl Items for TokenStream {
    fn push(&mut self, item: TokenStream) {
        Extend::extend(self, [item]);
    }

    fn push_text(&mut self, item: &str) {
        self.push(item.parse().expect("the emitter writes whole tokens"));
    }
}

/// The lines of `text` one level deeper, each with a line break.
pub(super) fn indent(text: &str) -> String {
    format!("    {}\n", text.replace('\n', "\n    "))
}
