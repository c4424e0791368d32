//! The tables against the rules, on the smallest table.
