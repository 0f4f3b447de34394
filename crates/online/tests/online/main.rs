//! Clients and relays on a simulated network.

mod relay;
mod simulation;
mod situations;
mod world;
