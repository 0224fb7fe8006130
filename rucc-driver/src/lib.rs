//! gcc's command line and toolchain search for rucc, and the rucc binary.
