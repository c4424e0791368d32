//! The real binary, played through a loopback Discord. `loopback` explains how to write a test.
#![cfg(test)]

mod benchmarks;
mod boards;
mod challenges;
mod computer;
mod endings;
mod first_run;
mod gateway;
mod keypad;
mod limits;
mod logs;
mod loopback;
mod monitor;
mod network;
mod scripts;
mod shutdown;
mod spectators;
mod storage;
mod typed;
