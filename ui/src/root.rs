//! The page's frame, and the announcer.

use sidle_play::view::View;
use sidle_protocol::rules::Position;
use yew::prelude::*;

use crate::board::Arena;
use crate::notices::notices;
use crate::system::{back, focus, photo, sound, time, window};
use crate::words::page as words;
use crate::{dialogs, editor, header, listeners, panel, pause, picker, review, runtime, session};

pub(crate) struct Root {
    view: Option<View>,
    has_been_playable: bool,
}

impl Component for Root {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        listeners::listen();
        window::note_vibration();
        runtime::start(context.link().callback(|()| ()));
        Self {
            view: None,
            has_been_playable: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        let view = runtime::view().inspect(back::follow);
        let Some(view) = view.filter(|view| Some(view) != self.view.as_ref()) else {
            // Choosing a vehicle by arrow changes nothing but the focus, which `rendered` moves.
            return focus::is_requested();
        };
        let old = self.view.as_ref();
        if old.map(|old| old.settings) != Some(view.settings) {
            window::apply(view.settings);
            sound::wake_on_touch(view.settings.sound);
        }
        if old.and_then(|old| old.photo.as_ref()) != view.photo.as_ref() {
            photo::show(view.photo.as_deref().map_or(&[], Vec::as_slice));
        }
        if view.settings.haptics && has_knocked(old, &view) {
            window::buzz();
        }
        let number = |view: &View| view.board.as_ref().map(|board| board.number);
        if old.and_then(number) != number(&view) {
            window::scroll_to_top();
        }
        if view.dialog.is_some() && old.is_none_or(|old| old.dialog.is_none()) {
            focus::remember_opener();
        }
        self.view = Some(view);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let lines = self.view.iter().flat_map(|view| &view.announcements);
        html! {
            <>
                { self.view.as_ref().map(shell).unwrap_or_default() }
                { self.view.as_ref().and_then(dialogs::open).unwrap_or_default() }
                <aside aria-label={words::MESSAGES}>
                    // Changed text sends no event to some screen readers, but a new child does.
                    <div id="announcer" class="unseen" role="log" aria-live="polite">
                        { for lines.map(|line| html! { <p key={line.number}>{ &line.text }</p> }) }
                    </div>
                </aside>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        focus::settle();
        if let Some(view) = self.view.as_ref().filter(|view| view.board.is_some())
            && !std::mem::replace(&mut self.has_been_playable, true)
        {
            time::mark("playable");
            if view.settings.sound {
                sound::prepare();
            }
        }
    }
}

fn has_knocked(old: Option<&View>, new: &View) -> bool {
    let boards = old
        .and_then(|old| old.board.as_ref())
        .zip(new.board.as_ref());
    boards.is_some_and(|(old, new)| old.number == new.number && old.knocks != new.knocks)
}

fn shell(view: &View) -> Html {
    let (screen, info) = match (&view.review, &view.aside) {
        (Some(review), _) => ("reviewing", review::chart(review)),
        _ if view.editor.is_some() => ("editing", Html::default()),
        (None, Some(_)) if view.stages.is_some() => (
            "reviewing",
            view.stages.as_ref().map(review::stages).unwrap_or_default(),
        ),
        (None, Some(_)) => (
            "learning",
            html! {
                <>{ panel::steps(words::STEPS, &view.steps) }{ panel::stats(&view.stats) }</>
            },
        ),
        (None, None) => (
            "playing",
            html! {
                <>if view.level.is_none() { { picker::choices(view) } }{ panel::stats(&view.stats) }</>
            },
        ),
    };
    let below_message = html! {
        <>
            { view.review.as_ref().map(review::mistakes).unwrap_or_default() }
            if view.dialog.is_none() { { notices(&view.notices) } }
            { for view.session.as_ref().map(session::session) }
        </>
    };
    let is_jam = view
        .board
        .iter()
        .any(|board| matches!(board.position, Position::Jam(_)));
    // Lessons and reviews speak of tiles by their numbers.
    let may_have_picture = screen == "playing" && !is_jam && view.resume.is_none();
    let picture = view.settings.picture.filter(|_| may_have_picture);
    let is_unnumbered = picture.is_some() && view.settings.hide_numbers;
    let goal = match (&view.goal, picture.and(view.board.as_ref())) {
        (Some(goal), _) => Some(panel::goal(goal)),
        (None, board) => board.map(panel::finished_picture),
    };
    html! {
        <div
            class={classes!("shell", screen, is_unnumbered.then_some("unnumbered"))}
            data-picture={picture.map(|it| crate::words::picture::name(Some(it)))}
            style={view.board.as_ref().map(|board| format!("--tallness:calc({}/{})", board.position.height(), board.position.width()))}
            inert={view.dialog.is_some()}
        >
            { header::header(view) }
            <main>
                <div class="info">{ info }{ for goal }</div>
                { panel::dock(&view.dock, view.level.and_then(|level| level.stars), below_message) }
                if let Some(resume) = &view.resume {
                    { pause::cover(resume) }
                } else if let Some(editor) = &view.editor {
                    <editor::Canvas editor={editor.clone()} />
                } else {
                    <Arena board={view.board.clone()} settings={view.settings} />
                }
                <p id="board-help" hidden=true>{ &view.board_help }</p>
                <div class="controls">
                    if is_jam && view.review.is_none() {
                        { panel::nudger(view.dock.nudger.as_ref(), view.settings.vehicle_button) }
                    }
                    { for view.editor.as_ref().map(|editor| editor::tray(&editor.tools)) }
                    { panel::toolbar(&view.toolbar) }
                </div>
            </main>
        </div>
    }
}
