//! Macros shared by the whole crate.

/// Lets serde store a type as the text that its `Display` and `FromStr` use.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }
    };
}

/// Declares each [`Term`](crate::base::Term) as `NAME = "key" shown as message!("id");`, and
/// lists them in `ALL`.
macro_rules! terms {
    ($($name:ident = $key:literal shown as $label:expr;)*) => {
        $(pub const $name: $crate::base::Term = $crate::base::Term { key: $key, label: $label };)*
        pub const ALL: &[$crate::base::Term] = &[$($name),*];
    };
}
