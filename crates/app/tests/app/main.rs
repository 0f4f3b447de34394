//! The app, driven as the page drives it.

mod annotating;
mod choices;
mod coach;

mod claims;
mod clocks;
mod collections;
mod contests;
mod daily;
mod driver;
mod explorer;
mod files;
mod homework;
mod house_rules;
mod ladder;
mod languages;
mod lessons;
mod library;
mod mandarins;
mod memory;
mod mistakes;
mod needs;
mod online;
mod paper;
mod picker;
mod play;
mod puzzles;
mod returning;
mod review;
mod rulebook;
mod sharing;
mod short_games;
mod storage;
mod storage_model;
mod strategy;
mod words;
