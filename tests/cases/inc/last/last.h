/* This folder ends every search, as a system's would. */
