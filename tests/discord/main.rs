//! The real binary, played through a loopback Discord. `loopback` explains how to write a test.
#![cfg(test)]
// A release build lacks the hooks that these tests set.
#![cfg(debug_assertions)]

mod analysis;
mod anywhere;
mod around;
mod backup;
mod boards;
mod buttons;
mod challenges;
mod clocks;
mod club;
mod coach;
mod computer;
mod doctor;
mod endings;
mod fair_play;
mod faults;
mod first_run;
mod fixture;
mod forget;
mod gateway;
mod history;
mod hosting;
mod keypad;
mod ladder;
mod languages;
mod learn;
mod limits;
mod logs;
mod long_games;
mod loopback;
mod manners;
mod moderation;
mod monitor;
mod network;
mod perfect;
mod phones;
mod preferences;
mod puzzles;
mod ratings;
mod records;
mod replay;
mod restore;
mod scripts;
mod servers;
mod sharing;
mod shutdown;
mod spectators;
mod storage;
mod threads;
mod time_zones;
mod tournaments;
mod typed;
mod variants;
