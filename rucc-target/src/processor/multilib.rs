//! The folder of gcc's libraries for a bare-metal processor.
//!
//! Arm's table has the folder under `-mfloat-abi=softfp`. Those of the other two ABIs follow from it.

use super::Processor;

/// The folder under `softfp`, under `hard` and under `soft`.
const ARM: [(&str, &str, Option<&str>); 11] = [
    ("arm/v5te/softfp", "arm/v5te/hard", None),
    ("thumb/v7+fp/softfp", "thumb/v7+fp/hard", Some("thumb/v7/nofp")),
    ("thumb/v7-r+fp.sp/softfp", "thumb/v7-r+fp.sp/hard", Some("thumb/v7/nofp")),
    ("thumb/v7-a+fp/softfp", "thumb/v7-a+fp/hard", Some("thumb/v7-a/nofp")),
    ("thumb/v7-a+simd/softfp", "thumb/v7-a+simd/hard", Some("thumb/v7-a/nofp")),
    ("thumb/v7ve+simd/softfp", "thumb/v7ve+simd/hard", Some("thumb/v7-a/nofp")),
    ("thumb/v8-a+simd/softfp", "thumb/v8-a+simd/hard", Some("thumb/v8-a/nofp")),
    ("thumb/v7e-m+fp/softfp", "thumb/v7e-m+fp/hard", Some("thumb/v7e-m/nofp")),
    ("thumb/v7e-m+dp/softfp", "thumb/v7e-m+dp/hard", Some("thumb/v7e-m/nofp")),
    ("thumb/v8-m.main+fp/softfp", "thumb/v8-m.main+fp/hard", Some("thumb/v8-m.main/nofp")),
    ("thumb/v8-m.main+dp/softfp", "thumb/v8-m.main+dp/hard", Some("thumb/v8-m.main/nofp")),
];

impl Processor {
    pub(crate) fn multilib(&self) -> Option<&'static str> {
        let abi = self.flags().find_map(|flag| flag.strip_prefix("-mfloat-abi="));
        let Some(abi @ ("soft" | "hard")) = abi else { return self.value(":multilib") };
        let mut between = self.clone();
        let folder = between.apply("-mfloat-abi=softfp").then(|| between.value(":multilib"))?;
        let row = ARM.iter().find(|(softfp, ..)| Some(*softfp) == folder);
        match abi {
            "hard" => row.map(|&(_, hard, _)| hard),
            _ => row
                .map_or(folder, |&(.., soft)| soft)
                .or(self.has("__thumb__").then_some("thumb/nofp")),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Family, Target};

    #[test]
    fn the_folder_is_the_one_that_gcc_prints() {
        for (flags, folder) in [
            ("-marm", None),
            ("-mcpu=cortex-m3", Some("thumb/v7-m/nofp")),
            ("-mcpu=cortex-m4", Some("thumb/v7e-m/nofp")),
            ("-mcpu=cortex-m7 -mfloat-abi=hard", Some("thumb/v7e-m+dp/hard")),
            ("-mcpu=cortex-m33 -mfloat-abi=softfp", Some("thumb/v8-m.main+fp/softfp")),
        ] {
            let mut target = Target::for_family("arm-none-eabi", Family::Gcc).unwrap();
            assert!(flags.split(' ').all(|flag| target.apply_flag(flag)));
            assert_eq!(target.multilib(), folder, "{flags}");
        }
    }
}
