pub mod headless;
pub mod letter_grid;
pub mod window;
