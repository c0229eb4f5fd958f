//! Tests of the public library API.

#[path = "../deadline/mod.rs"]
mod deadline;
mod layers;
mod naive;
mod naive_search;
mod notation;
mod referee;
mod solver;
mod solver_properties;
mod within;
