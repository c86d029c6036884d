//! Short tones, synthesised so that there is nothing to load.

use std::cell::{OnceCell, RefCell};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use sidle_play::Sound;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

use super::time;
use super::window::document;

/// A running audio context keeps a thread awake, so it rests when nothing has sounded this long.
const REST_AFTER_MS: u32 = 4000;
/// A sound any later than this would not be heard as its move's.
const STALE_AFTER_MS: u64 = 300;

/// In seconds, as the styles bring the stars in.
const FIRST_STAR: f64 = 0.85;
const STAR_BEAT: f64 = 0.22;
const STAR_PITCHES: [f32; 3] = [1046.5, 1318.5, 1568.0];

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static REST: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static WAKER: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

/// Seconds and hertz.
struct Note {
    start: f64,
    length: f64,
    pitch: f32,
    volume: f32,
}

/// Starting the sound system takes several frames, which is better spent before the first move.
pub(crate) fn prepare() {
    const AFTER_FIRST_PAINT_MS: u32 = 250;
    time::after(AFTER_FIRST_PAINT_MS, || perform(Vec::new()));
}

/// iOS lets sound start only while a finger lifts, and never from a timer after a swipe.
pub(crate) fn wake_on_touch(is_wanted: bool) {
    // Waking can be slow, and must not come between the board's note of a release and its click.
    let first = EventListenerOptions::run_in_capture_phase();
    let wake = |_: &_| perform(Vec::new());
    let listen = || EventListener::new_with_options(&document(), "pointerup", first, wake);
    WAKER.set(is_wanted.then(listen));
}

pub(crate) fn play(sound: Sound) {
    const AFTER_NEXT_PAINT_MS: u32 = 20;
    time::after(AFTER_NEXT_PAINT_MS, move || perform(notes(sound)));
}

/// A device without sound plays on in silence.
fn perform(notes: Vec<Note>) {
    let context = CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone());
    let Some(context) = context else { return };
    let Ok(running) = context.resume() else {
        return;
    };
    REST.take();
    let stale_ms = time::steady_ms() + STALE_AFTER_MS;
    spawn_local(async move {
        // A context that is held back would keep its notes, and sound them all at once.
        if JsFuture::from(running).await.is_ok() && time::steady_ms() < stale_ms {
            for note in &notes {
                let _ = strike(&context, note);
            }
        }
        REST.set(Some(Timeout::new(REST_AFTER_MS, move || {
            drop(context.suspend())
        })));
    });
}

fn notes(sound: Sound) -> Vec<Note> {
    let tune = |pitches: &[f32], beat: f64, length: f64, volume: f32| -> Vec<Note> {
        let note = |(index, &pitch): (usize, &f32)| Note {
            start: index as f64 * beat,
            length,
            pitch,
            volume,
        };
        pitches.iter().enumerate().map(note).collect()
    };
    match sound {
        // A click as it sets off, and a thud as it lands.
        Sound::Slide => vec![
            Note {
                start: 0.0,
                length: 0.03,
                pitch: 520.0,
                volume: 0.04,
            },
            Note {
                start: 0.07,
                length: 0.09,
                pitch: 170.0,
                volume: 0.2,
            },
        ],
        Sound::Stars(stars) => {
            let chimes = tune(
                &STAR_PITCHES[..usize::from(stars).min(STAR_PITCHES.len())],
                STAR_BEAT,
                0.5,
                0.12,
            );
            chimes
                .into_iter()
                .map(|it| Note {
                    start: it.start + FIRST_STAR,
                    ..it
                })
                .collect()
        }
        Sound::Blocked => tune(&[130.0], 0.0, 0.16, 0.3),
        Sound::Won => tune(&[523.3, 659.3, 784.0, 1046.5], 0.09, 0.32, 0.13),
        Sound::Lost => tune(&[329.6, 261.6, 196.0], 0.16, 0.34, 0.15),
    }
}

fn strike(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    let start = context.current_time() + note.start;
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(note.pitch);
    envelope.gain().set_value_at_time(note.volume, start)?;
    envelope
        .gain()
        .exponential_ramp_to_value_at_time(0.001, start + note.length)?;
    oscillator.connect_with_audio_node(&envelope)?;
    envelope.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + note.length)
}
