//! The rules, held against worked examples, outside counts and properties of random games.

mod bao;
mod bestemshe;
mod early_end;
mod facts;
mod kalah;
mod mangala;
mod namnam;
mod oanquan;
mod omweso;
mod options;
mod oware;
mod pallanguzhi;
mod perft;
mod plain_omweso;
mod properties;
mod scoresheet;
mod starts;
mod sungka;
mod support;
mod toguz;
