//! Where the items of the generated module go as they are made.

use proc_macro2::TokenStream;
use quote::ToTokens;

/// Its own tokens are what stands for the items in the module.
pub(super) trait Items: ToTokens {
    fn push(&mut self, item: TokenStream);

    fn extend(&mut self, items: impl IntoIterator<Item = TokenStream>) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl Items for TokenStream {
    fn push(&mut self, item: TokenStream) {
        Extend::extend(self, [item]);
    }
}
