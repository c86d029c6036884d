//! What can be pressed.

use sidle_play::dialogs::DialogView;
use sidle_play::screens::ScreenView;
use sidle_play::screens::editor::Tools;
use sidle_play::screens::home::HomePage;
use sidle_play::view::{Action, GameRow};
use sidle_words::Text;

use super::Headless;

impl Headless {
    /// The enabled buttons: a dialog's if one is open, and otherwise the screen's, with those that
    /// it puts in the menu.
    pub fn buttons(&self) -> Vec<Action> {
        let (view, scene) = (self.view(), self.scene());
        let mut around = scene.toolbar;
        around.extend(self.dock().action);
        if let Some(it) = scene.nudger {
            around.extend([it.back.1, it.choose, it.forth.1]);
        }
        let mut buttons = match view.dialog {
            Some(DialogView::Menu(actions)) => [scene.more, actions].concat(),
            Some(dialog) => of_dialog(dialog),
            None => [around, of_screen(view.screen), scene.more].concat(),
        };
        buttons.retain(|button| button.enabled);
        buttons
    }

    pub fn offers(&self, label: Text) -> bool {
        self.buttons().iter().any(|button| button.label == label)
    }
}

fn of_rows(rows: impl IntoIterator<Item = GameRow>) -> Vec<Action> {
    Vec::from_iter(rows.into_iter().map(|it| Action::new(it.title, it.event)))
}

fn of_dialog(dialog: DialogView) -> Vec<Action> {
    match dialog {
        DialogView::Open(open_box) => [open_box.actions, open_box.goals, open_box.turns].concat(),
        DialogView::Sheet(sheet) => {
            let options = sheet.choices.into_iter().flat_map(|(_, it)| it);
            options.chain([sheet.action]).collect()
        }
        DialogView::History(Some(history)) => {
            let rows = history.rows.into_iter().flat_map(|row| row.actions);
            let drill = history.weakness.map(|(_, drill)| drill);
            (rows.chain(history.categories).chain(history.paging))
                .chain(drill)
                .collect()
        }
        DialogView::Written(stages) => stages.into_iter().flat_map(|it| it.1).collect(),
        DialogView::Share(rows) | DialogView::FreePlay(rows) | DialogView::Challenges(rows) => {
            of_rows(rows)
        }
        _ => Vec::new(),
    }
}

fn of_screen(screen: ScreenView) -> Vec<Action> {
    match screen {
        ScreenView::Home(home) => [of_page(home.page), home.tabs].concat(),
        ScreenView::Map(map) => {
            let levels = map.chapters.into_iter().flat_map(|it| it.levels);
            levels.map(|it| it.play).chain([map.overview]).collect()
        }
        ScreenView::Editor(editor) => editor.tools.into_iter().flat_map(of_tools).collect(),
        ScreenView::Stages(view) => view.rows.into_iter().map(|row| row.choose).collect(),
        ScreenView::Review(view) => {
            let stages = view.stages.into_iter().map(|(_, stage)| stage);
            view.mistakes.into_iter().chain(stages).collect()
        }
        _ => Vec::new(),
    }
}

fn of_page(page: HomePage) -> Vec<Action> {
    match page {
        HomePage::Blank => Vec::new(),
        HomePage::Welcome(rows) | HomePage::Solve(rows) => of_rows(rows),
        HomePage::Play(page) => {
            let dailies = page.dailies.into_iter().map(|it| it.row);
            let journeys = page.journeys.into_iter().map(|it| it.row);
            [
                of_rows(page.resume.into_iter().chain(dailies).chain(journeys)),
                page.more,
            ]
            .concat()
        }
        HomePage::Learn(lists) => of_rows(lists.into_iter().flat_map(|it| it.lessons)),
        HomePage::Me(page) => [
            of_rows(page.journeys.into_iter().map(|it| it.row)),
            page.actions,
        ]
        .concat(),
    }
}

fn of_tools(tools: Tools) -> Vec<Action> {
    match tools {
        Tools::Choice((_, all)) | Tools::Keys(all) | Tools::Buttons(all) => all,
        Tools::Paints(paints) => paints.into_iter().map(|(_, paint)| paint).collect(),
        Tools::Steppers(amounts) => amounts.into_iter().flat_map(|(_, both)| both).collect(),
    }
}
