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

/// Declares each [`Term`](crate::base::Term) as `NAME = "key" shown as "label";`, and lists them
/// in `ALL`. A term with no label of its own is shown as its key.
macro_rules! terms {
    ($($name:ident = $key:literal $(shown as $label:literal)?;)*) => {
        $(pub const $name: $crate::base::Term =
            $crate::base::Term { key: $key, label: [$($label,)? $key][0] };)*
        pub const ALL: &[$crate::base::Term] = &[$($name),*];
    };
}

/// Declares each [`Move`](crate::drill::Move) as `NAME = "key", "label", "how";`, and lists them
/// in `ALL`.
macro_rules! moves {
    ($($name:ident = $key:literal, $label:literal, $how:literal;)*) => {
        $(pub const $name: $crate::drill::Move = $crate::drill::Move::new($key, $label, $how);)*
        pub const ALL: &[$crate::drill::Move] = &[$($name),*];
    };
}
