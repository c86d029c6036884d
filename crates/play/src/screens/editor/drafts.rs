//! Undo in the editor. It is saved, and it leads back past a fresh start to earlier drafts.

use sidle_protocol::Game;
use sidle_protocol::saved::EditorDraft;

use super::sketch::Sketch;

const MOST_DRAFTS: usize = 20;
const MOST_STEPS: usize = 60;

/// Drops what a damaged save has spoilt, and gives the sketch that was last shown.
pub(super) fn mend(draft: &mut EditorDraft) -> Option<Sketch> {
    draft.steps.retain(|step| Sketch::read(step).is_some());
    let last = draft.steps.len().saturating_sub(1);
    (draft.shown, draft.earlier) = (draft.shown.min(last), draft.earlier.min(last));
    Sketch::read(draft.steps.get(draft.shown)?)
}

/// Adds one step to the draft that is shown.
pub(super) fn record(draft: &mut EditorDraft, sketch: &Sketch) {
    let text = sketch.write();
    match draft.steps.get(draft.shown).cloned() {
        Some(shown) if shown == text => return,
        // Work on an earlier draft must not cost the later ones.
        Some(shown) if draft.shown < draft.earlier => begin(draft, shown),
        _ => draft.steps.truncate(draft.shown + 1),
    }
    if draft.steps.len() - draft.earlier >= MOST_STEPS {
        draft.steps.remove(draft.earlier);
    }
    draft.shown = draft.steps.len();
    draft.steps.push(text);
}

/// Starts another draft. The one that was shown stays one undo away, without its steps.
pub(super) fn replace(draft: &mut EditorDraft, sketch: &Sketch) {
    let text = sketch.write();
    if draft.steps.get(draft.shown) != Some(&text) {
        begin(draft, text);
    }
}

fn begin(draft: &mut EditorDraft, first: String) {
    let ends = [draft.steps.last(), draft.steps.get(draft.shown)].map(|end| end.cloned());
    draft.steps.truncate(draft.earlier);
    for end in ends.into_iter().flatten() {
        if Sketch::read(&end).is_some_and(|sketch| !sketch.is_blank()) {
            draft.steps.retain(|other| *other != end);
            draft.steps.push(end);
        }
    }
    draft.steps.retain(|other| *other != first);
    draft
        .steps
        .drain(..draft.steps.len().saturating_sub(MOST_DRAFTS));
    (draft.earlier, draft.shown) = (draft.steps.len(), draft.steps.len());
    draft.steps.push(first);
}

/// The place of what a change of size or a fresh start took away, however much was done since.
pub(super) fn way_back(draft: &EditorDraft, shown: &Sketch) -> Option<(usize, Sketch)> {
    let sketch = |place: usize| Sketch::read(draft.steps.get(place)?);
    let size = |place: usize| sketch(place).map(|it| it.size());
    let is_resized = |&place: &usize| size(place) != size(place + 1);
    let steps = (draft.earlier..draft.shown).rev();
    // Trying one size after another is one slip.
    let resized = steps
        .skip_while(|it| !is_resized(it))
        .take_while(is_resized)
        .last();
    let last_draft = draft.earlier.checked_sub(1).filter(|&it| it < draft.shown);
    let is_worth = |(_, it): &(usize, Sketch)| {
        !it.is_blank() && (it.game() == shown.game() || draft.shown == draft.earlier)
    };
    let places = resized.into_iter().chain(last_draft);
    places
        .filter_map(|place| Some((place, sketch(place)?)))
        .find(is_worth)
}

pub(super) fn go_to(draft: &mut EditorDraft, place: usize) -> Option<Sketch> {
    let sketch = Sketch::read(draft.steps.get(place)?)?;
    draft.shown = place;
    Some(sketch)
}

pub(super) fn latest(draft: &EditorDraft, game: Game) -> Option<Sketch> {
    let mut sketches = draft
        .steps
        .iter()
        .rev()
        .filter_map(|step| Sketch::read(step));
    sketches.find(|it| it.game() == game)
}
