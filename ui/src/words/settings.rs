//! The settings, and the care of records.

pub(crate) const LOOK_AND_SOUND: &str = "Look and sound";
pub(crate) const THEME: &str = "Theme";
pub(crate) const SYSTEM: &str = "System";
pub(crate) const LIGHT: &str = "Light";
pub(crate) const DARK: &str = "Dark";
pub(crate) const TEXT_SIZE: &str = "Text size";
pub(crate) const NORMAL: &str = "100%";
pub(crate) const LARGE: &str = "150%";
pub(crate) const DOUBLE: &str = "200%";
pub(crate) const SOUND: &str = "Sound";
pub(crate) const HAPTICS: &str = "Vibration";
pub(crate) const VEHICLE_BUTTON: &str = "Choose vehicles by button";
pub(crate) const VEHICLE_BUTTON_NOTE: &str = "It is always there when vehicles are small.";
pub(crate) const ANIMATION: &str = "Animation";

pub(crate) const HELP: &str = "Help";
pub(crate) const GENTLE_HINTS: &str = "Gentle hints";
pub(crate) const GENTLE_HINTS_NOTE: &str =
    "Each press shows more: the piece, the reason, the move.";
pub(crate) const TILE_HINTS: &str = "Tile hints";
pub(crate) const COUNTER: &str = "Show moves to go";
pub(crate) const COUNTER_NOTE: &str =
    "On tiles in free play. Every puzzle then counts as assisted.";

pub(crate) const TILES_AT_SPEED: &str = "Tiles at speed";
pub(crate) const MOVES_ARE: &str = "Moves are";
pub(crate) const CELLS: &str = "Cells";
pub(crate) const SLIDES: &str = "Slides";
pub(crate) const BOTH_COUNTS: &str = "Show both counts";
pub(crate) const BOTH_COUNTS_NOTE: &str =
    "Pushing three tiles at once is three cells, but one slide.";
pub(crate) const MOVE_ON_HOVER: &str = "Move on hover";
pub(crate) const MOVE_ON_HOVER_NOTE: &str =
    "Start at the gap. A tile then moves when the mouse reaches it.";
pub(crate) const COLOUR_BY_FRINGE: &str = "Colour by fringe";
pub(crate) const COLOUR_BY_FRINGE_NOTE: &str =
    "One colour for each line of the shrinking frame. Always on above 5×5.";
pub(crate) const HIDE_THE_CLOCK: &str = "Hide the clock";
pub(crate) const HIDE_THE_CLOCK_NOTE: &str = "Until the puzzle is solved.";
pub(crate) const CHANGE_KEYS: &str = "Change the keys";

pub(crate) const RECORDS: &str = "Records";
pub(crate) const EXPORT: &str = "Export";
pub(crate) const EXPORT_WITH_PHOTO: &str = "Export with photo";
pub(crate) const IMPORT: &str = "Import";
pub(crate) const ERASE: &str = "Erase";
pub(crate) const UNERASE: &str = "Undo erase";
pub(crate) const ERASE_WARNING: &str = "This deletes your stars, bests, history, session times, streaks and finished lessons. You have a minute to bring them back. Settings and games in progress stay.";
pub(crate) const ERASE_RECORDS: &str = "Erase records";
pub(crate) const KEEP_THEM: &str = "Keep them";
