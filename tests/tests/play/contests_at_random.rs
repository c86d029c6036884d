//! Two restless friends, who open each other's links at any moment and in any order.

use sidle_protocol::race::Trace;

use crate::prelude::*;
use crate::races::finish;
use crate::rated::player_with_id;
use crate::rivals::scores;

fn act(sidle: &mut Headless, links: &[String], dice: &mut ChaCha8Rng) {
    let live = sidle
        .scene()
        .board
        .filter(|it| it.is_live && sidle.view().dialog.is_none());
    let buttons = sidle.buttons();
    // A 4x4 would only make it slow.
    let is_quick = |it: &sidle_play::view::Action| {
        !matches!(
            it.event,
            Event::Pick(Pick::Daily(_) | Pick::FreePlay(_))
                | Event::Go(Place::Map(..) | Place::Home(_))
        )
    };
    match dice.random_range(0..20) {
        0..6 if live.is_some() => {
            sidle.send(Control::Stop);
            match sidle.view().screen {
                ScreenView::FreePlay(_) => finish(sidle, 0, dice.random_range(1..9000)),
                _ => _ = dawdle(sidle),
            }
        }
        0..9 => send!(sidle: Event::CloseDialog, Share::Send),
        9..12 if !links.is_empty() => sidle.follow_link(&links[dice.random_range(0..links.len())]),
        12 => sidle.follow_link(&jam_link(5, "easy", dice.random_range(0..6))),
        13 => sidle.send(
            events![Pick::Rated, Pick::Sprint(Game::Jam), Control::Play][dice.random_range(0..3)]
                .clone(),
        ),
        14 => sidle.close_and_relaunch(),
        15 => sidle.wait(dice.random_range(0..60_000)),
        16..19 if !buttons.is_empty() => {
            let button = &buttons[dice.random_range(0..buttons.len())];
            sidle.send_all(is_quick(button).then(|| button.event.clone()));
        }
        _ => sidle.send(Event::Escape),
    }
}

#[test]
fn once_every_answer_has_arrived_both_have_the_same_score() {
    let mut matches = 0;
    for seed in 0..8 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let (mut friends, mut links) = ([1, 2].map(player_with_id), Vec::new());
        for _ in 0..300 {
            let sidle = &mut friends[dice.random_range(0..2)];
            act(sidle, &links, &mut dice);
            links.extend(
                Some(std::mem::take(&mut sidle.device().clipboard))
                    .filter(|it| it.contains("solve=")),
            );
        }
        for from in 0..2 {
            let stored = friends[from].stored();
            assert_eq!(
                State::load(&stored.to_entries().into()).unwrap().state,
                stored
            );
            for played in stored
                .records
                .contests()
                .matches()
                .iter()
                .filter(|it| it.is_answer())
            {
                friends[1 - from].follow_link(&Trace::link(&played.own, &played.puzzle));
            }
        }
        let [ana, bo] = friends
            .each_mut()
            .map(|it| scores(it).pop().map_or((0, 0), |it| (it.1, it.2)));
        assert_eq!(ana, (bo.1, bo.0), "seed {seed}");
        matches += ana.0 + ana.1;
    }
    assert!(matches >= 16, "{matches}");
}
