//! The real binary, played through a loopback Discord. `loopback` explains how to write a test.
#![cfg(test)]

mod anywhere;
mod around;
mod backup;
mod benchmarks;
mod boards;
mod challenges;
mod clocks;
mod coach;
mod computer;
mod doctor;
mod endings;
mod faults;
mod first_run;
mod fixture;
mod forget;
mod gateway;
mod hosting;
mod keypad;
mod languages;
mod limits;
mod logs;
mod loopback;
mod moderation;
mod monitor;
mod network;
mod preferences;
mod ratings;
mod records;
mod replay;
mod scripts;
mod shutdown;
mod spectators;
mod storage;
mod threads;
mod typed;
