//! The few generic types that bindings need. Each is written only if something uses it.

use std::collections::BTreeSet;

use rucc_target::ByteOrder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Helper {
    BitFields,
    FlexibleArray,
    Complex,
    Unaligned,
    Aligned(u64),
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
impl<const N: usize> __BindgenBitfieldUnit<[u8; N]> {
    #[inline]
    fn read(&self, __rucc_start: usize, __rucc_width: usize) -> u128 {
        (0..__rucc_width).fold(0, |__rucc_value, __rucc_bit| {
            let __rucc_at = __rucc_start + INDEX;
            __rucc_value | u128::from(self.storage[__rucc_at / 8] >> SHIFT & 1) << __rucc_bit
        })
    }
    #[inline]
    fn write(&mut self, __rucc_start: usize, __rucc_width: usize, __rucc_value: u128) {
        for __rucc_bit in 0..__rucc_width {
            let __rucc_at = __rucc_start + INDEX;
            self.storage[__rucc_at / 8] &= !(1 << SHIFT);
            self.storage[__rucc_at / 8] |= ((__rucc_value >> __rucc_bit & 1) as u8) << SHIFT;
        }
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

pub(super) fn write(helpers: &BTreeSet<Helper>, byte_order: ByteOrder, out: &mut String) {
    for helper in helpers {
        let (repr, text) = match helper {
            Helper::BitFields => {
                let (index, shift) = match byte_order {
                    ByteOrder::Little => ("__rucc_bit", "(__rucc_at % 8)"),
                    ByteOrder::Big => ("__rucc_width - 1 - __rucc_bit", "(7 - __rucc_at % 8)"),
                };
                (String::new(), BIT_FIELDS.replace("INDEX", index).replace("SHIFT", shift))
            }
            Helper::FlexibleArray => (String::new(), FLEXIBLE_ARRAY.to_owned()),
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
