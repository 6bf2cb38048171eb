//! The macros that turn the rows of the table into code.

/// Makes `Key`, `FIELDS`, a list of keys for each kind of object, and the builders and getters.
/// The descriptions go to rustdoc and to `generate/`, and never into a program.
macro_rules! table {
    ($($list:ident for $builder:ty { $(
        $(#[doc = $doc:literal])+
        $key:ident $name:literal $(= $default:tt)? : $rule:ident $(($($argument:expr),+))?
        $(, $option:ident: $value:expr)* $(=> $set:ident, $get:ident)?;
    )* })*) => {
        /// A field of the scene format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Key { $($($key,)*)* }

        pub(super) static FIELDS: &[Field] = &[$($(Field {
            name: $name,
            rule: Rule::$rule $(($($argument),+))?,
            default: &default_value!($rule $($default)?),
            $($option: $value,)*
            ..Field::PLAIN
        },)*)*];

        #[cfg(test)]
        pub(super) static DESCRIPTIONS: &[&str] = &[$($(concat!($($doc),+),)*)*];

        $(
            pub(crate) const $list: &[Key] = &[$(Key::$key),*];

            impl $builder {
                $(accessors!([$($set $get)?] $rule $key
                    $(#[doc = $doc])+
                    $(#[doc = concat!(" The default is `", stringify!($default), "`.")])?
                );)*
            }
        )*
    };
}

macro_rules! default_value {
    ($rule:ident) => {
        Value::Null
    };
    (Number ($number:expr)) => {
        Value::Number($number)
    };
    (Number $number:tt) => {
        Value::Number($number)
    };
    (Vector $pair:tt) => {
        Value::Vector(Vec2::from_array($pair))
    };
    (Flag $flag:tt) => {
        Value::Flag($flag)
    };
    (FlagOrRecord $flag:tt) => {
        Value::Flag($flag)
    };
    ($rule:ident $word:tt) => {
        Value::Word($word)
    };
}

/// The shapes or the joint types that have a field, as one bit each.
macro_rules! kinds {
    ($($kind:ident),+) => { $(1 << $kind as u16)|+ };
}

/// A builder method, and a getter that is `None` if the field was left out.
macro_rules! accessors {
    ([] $($rest:tt)*) => {};
    ([$set:ident $get:ident] Number $($rest:tt)*) => {
        accessors!($set($set: f32) Value::from_f32($set), $get number f32, $($rest)*);
    };
    ([$set:ident $get:ident] NumberOrWord $($rest:tt)*) => {
        accessors!([$set $get] Number $($rest)*);
    };
    ([$set:ident $get:ident] Flag $($rest:tt)*) => {
        accessors!($set($set: bool) Value::Flag($set), $get flag bool, $($rest)*);
    };
    ([$set:ident $get:ident] Vector $($rest:tt)*) => {
        accessors!($set(x: f32, y: f32) Value::Vector(Vec2::new(x, y)), $get vector Vec2, $($rest)*);
    };
    ([$set:ident $get:ident] Text $($rest:tt)*) => {
        accessors!($set($set: &str) Value::Text($set.into()), $get text &str, $($rest)*);
    };
    ([$set:ident $get:ident] OrRecord $($rest:tt)*) => {
        accessors!($set($set: &str) Value::Text($set.into()), $get label &str, $($rest)*);
    };
    ([$set:ident $get:ident] Texts $($rest:tt)*) => {
        accessors!($set(names: &[&str]) Value::from_texts(names),
            $get texts impl Iterator<Item = &str>, $($rest)*);
    };
    ([$set:ident $get:ident] Word $key:ident $($rest:tt)*) => {
        accessors!($set(word: &str) Key::$key.keywords(&[word]), $get text &str, $key $($rest)*);
    };
    ([$set:ident $get:ident] Words $key:ident $($rest:tt)*) => {
        accessors!($set(words: &[&str]) Key::$key.keywords(words),
            $get texts impl Iterator<Item = &str>, $key $($rest)*);
    };
    ($set:ident($($argument:ident: $type:ty),*) $value:expr,
        $get:ident $read:ident $output:ty, $key:ident $(#[$doc:meta])*) => {
        $(#[$doc])*
        // The presets call these from hundreds of places, and a copy in each would swell the wasm.
        #[inline(never)]
        pub fn $set(mut self, $($argument: $type),*) -> Self {
            self.0.set(Key::$key, $value);
            self
        }

        #[doc = concat!("What [`Self::", stringify!($set), "`] sets, unless it was left out.")]
        pub fn $get(&self) -> Option<$output> {
            self.0.given(Key::$key).$read()
        }
    };
}

pub(super) use {accessors, default_value, kinds, table};
