//! Adds to `puzzles/packs`: `cargo run --release --features workbench --example library`.

fn main() -> anyhow::Result<()> {
    gomoku_tutor::workbench::library::run()
}
