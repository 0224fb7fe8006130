//! A C and C++ preprocessor that matches gcc.
