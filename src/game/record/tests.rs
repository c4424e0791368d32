//! Records as people paste and save them.
