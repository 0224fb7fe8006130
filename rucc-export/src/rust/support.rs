//! The few generic types that bindings need. Each is written only if something uses it.

use rucc_target::ByteOrder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Helper {
    BitFields,
    FlexibleArray,
    UnionField,
    Complex,
    Unaligned,
    Aligned(u64),
}

/// Those that the bindings need, each once and in order.
#[derive(Default)]
pub(super) struct Helpers(Vec<Helper>);

impl Helpers {
    pub(super) fn insert(&mut self, helper: Helper) {
        if let Err(place) = self.0.binary_search(&helper) {
            self.0.insert(place, helper);
        }
    }
}

const DERIVES: &str =
    "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]";

const BIT_FIELDS: &str = "\
pub struct __BindgenBitfieldUnit<Storage> {
    storage: Storage,
}
impl<Storage> __BindgenBitfieldUnit<Storage> {
    pub const fn new(__rucc_storage: Storage) -> Self {
        Self { storage: __rucc_storage }
    }
}
#[allow(dead_code)]
impl<const N: usize> __BindgenBitfieldUnit<[u8; N]> {
    /// The bytes that up to 120 bits lie in, as a number, with the place of those bits in it and the count of the bytes.
    #[inline(always)]
    unsafe fn window(__rucc_at: *const u8, __rucc_start: usize, __rucc_width: usize) -> (u128, usize, usize) {
        let (mut __rucc_bytes, __rucc_count) = ([0; 16], (__rucc_start % 8 + __rucc_width + 7) / 8);
        unsafe { __rucc_at.add(__rucc_start / 8).copy_to_nonoverlapping(__rucc_bytes.as_mut_ptr(), __rucc_count) };
        (u128::from_ORDER_bytes(__rucc_bytes), SHIFT, __rucc_count)
    }
    #[inline(always)]
    unsafe fn read(__rucc_at: *const u8, __rucc_start: usize, __rucc_width: usize) -> u128 {
        let __rucc_part = |__rucc_start, __rucc_width| {
            let (__rucc_word, __rucc_shift, _) = unsafe { Self::window(__rucc_at, __rucc_start, __rucc_width) };
            __rucc_word >> __rucc_shift & ((1 << __rucc_width) - 1)
        };
        match __rucc_width {
            0 => 0,
            1..=120 => __rucc_part(__rucc_start, __rucc_width),
            _ => __rucc_part(LOW, 64) | __rucc_part(HIGH, __rucc_width - 64) << 64,
        }
    }
    #[inline(always)]
    unsafe fn write(__rucc_at: *mut u8, __rucc_start: usize, __rucc_width: usize, __rucc_value: u128) {
        let __rucc_part = |__rucc_start, __rucc_width, __rucc_value: u128| unsafe {
            let (__rucc_word, __rucc_shift, __rucc_count) = Self::window(__rucc_at, __rucc_start, __rucc_width);
            let __rucc_mask = ((1 << __rucc_width) - 1) << __rucc_shift;
            let __rucc_bytes = (__rucc_word & !__rucc_mask | __rucc_value << __rucc_shift & __rucc_mask).to_ORDER_bytes();
            __rucc_at.add(__rucc_start / 8).copy_from_nonoverlapping(__rucc_bytes.as_ptr(), __rucc_count)
        };
        match __rucc_width {
            0 => {}
            1..=120 => __rucc_part(__rucc_start, __rucc_width, __rucc_value),
            _ => {
                __rucc_part(LOW, 64, __rucc_value);
                __rucc_part(HIGH, __rucc_width - 64, __rucc_value >> 64)
            }
        }
    }
    #[inline]
    pub unsafe fn raw_get(__rucc_this: *const Self, __rucc_start: usize, __rucc_width: u8) -> u64 {
        assert!(__rucc_width <= 64 && __rucc_start.saturating_add(__rucc_width.into()) <= 8 * N);
        unsafe { Self::read(__rucc_this.cast(), __rucc_start, __rucc_width.into()) as u64 }
    }
    #[inline]
    pub unsafe fn raw_set(__rucc_this: *mut Self, __rucc_start: usize, __rucc_width: u8, __rucc_value: u64) {
        assert!(__rucc_width <= 64 && __rucc_start.saturating_add(__rucc_width.into()) <= 8 * N);
        unsafe { Self::write(__rucc_this.cast(), __rucc_start, __rucc_width.into(), __rucc_value.into()) }
    }
    #[inline]
    pub fn get(&self, __rucc_start: usize, __rucc_width: u8) -> u64 {
        unsafe { Self::raw_get(self, __rucc_start, __rucc_width) }
    }
    #[inline]
    pub fn set(&mut self, __rucc_start: usize, __rucc_width: u8, __rucc_value: u64) {
        unsafe { Self::raw_set(self, __rucc_start, __rucc_width, __rucc_value) }
    }
    #[inline]
    pub fn get_bit(&self, __rucc_index: usize) -> bool {
        self.get(__rucc_index, 1) != 0
    }
    #[inline]
    pub fn set_bit(&mut self, __rucc_index: usize, __rucc_value: bool) {
        self.set(__rucc_index, 1, __rucc_value.into())
    }
}
";

/// It has its traits whatever `T` has, so they are not derived.
const UNION_FIELD: &str = "\
#[repr(C)]
pub struct __BindgenUnionField<T>(::core::marker::PhantomData<T>);
impl<T> __BindgenUnionField<T> {
    pub const fn new() -> Self {
        Self(::core::marker::PhantomData)
    }
    pub unsafe fn as_ref(&self) -> &T {
        unsafe { &*(self as *const Self).cast() }
    }
    pub unsafe fn as_mut(&mut self) -> &mut T {
        unsafe { &mut *(self as *mut Self).cast() }
    }
}
impl<T> ::core::default::Default for __BindgenUnionField<T> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T> ::core::clone::Clone for __BindgenUnionField<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> ::core::marker::Copy for __BindgenUnionField<T> {}
impl<T> ::core::cmp::PartialEq for __BindgenUnionField<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
impl<T> ::core::cmp::Eq for __BindgenUnionField<T> {}
impl<T> ::core::hash::Hash for __BindgenUnionField<T> {
    fn hash<H: ::core::hash::Hasher>(&self, _: &mut H) {}
}
impl<T> ::core::fmt::Debug for __BindgenUnionField<T> {
    fn fmt(&self, __rucc_out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        __rucc_out.write_str(\"..\")
    }
}
";

const FLEXIBLE_ARRAY: &str = "\
pub struct __IncompleteArrayField<T>([T; 0]);
impl<T> __IncompleteArrayField<T> {
    pub const fn new() -> Self {
        Self([])
    }
    pub fn as_ptr(&self) -> *const T {
        self.0.as_ptr()
    }
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.0.as_mut_ptr()
    }
    pub unsafe fn as_slice(&self, __rucc_length: usize) -> &[T] {
        unsafe { ::core::slice::from_raw_parts(self.as_ptr(), __rucc_length) }
    }
    pub unsafe fn as_mut_slice(&mut self, __rucc_length: usize) -> &mut [T] {
        unsafe { ::core::slice::from_raw_parts_mut(self.as_mut_ptr(), __rucc_length) }
    }
}
";

pub(super) fn write(helpers: &Helpers, byte_order: ByteOrder, root: &str, out: &mut String) {
    for helper in &helpers.0 {
        let (repr, text) = match helper {
            Helper::BitFields => {
                let [order, shift, low, high] = match byte_order {
                    ByteOrder::Little => {
                        ["le", "__rucc_start % 8", "__rucc_start", "__rucc_start + 64"]
                    }
                    ByteOrder::Big => [
                        "be",
                        "128 - __rucc_start % 8 - __rucc_width",
                        "__rucc_start + __rucc_width - 64",
                        "__rucc_start",
                    ],
                };
                let text = BIT_FIELDS.replace("ORDER", order).replace("SHIFT", shift);
                (String::new(), text.replace("LOW", low).replace("HIGH", high))
            }
            Helper::UnionField => {
                *out += &UNION_FIELD.replace("::core", root);
                continue;
            }
            Helper::FlexibleArray => (String::new(), FLEXIBLE_ARRAY.replace("::core", root)),
            Helper::Complex => (
                String::new(),
                "pub struct __BindgenComplex<T> {\n    pub re: T,\n    pub im: T,\n}\n".to_owned(),
            ),
            Helper::Unaligned => {
                (", packed".to_owned(), "pub struct __RuccUnaligned<T>(pub T);\n".to_owned())
            }
            Helper::Aligned(align) => (
                format!(", align({align})"),
                format!("pub struct __RuccAligned{align}<T>(pub T);\n"),
            ),
        };
        *out += &format!("#[repr(C{repr})]\n{DERIVES}\n{text}");
    }
}
