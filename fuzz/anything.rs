//! Feeds any bytes to one of the readers, and plays and paints whatever it accepts.
//!
//! Packed text is given a true check, since a fuzzer would never find one and a forger could.

use std::sync::{Arc, LazyLock};

use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::data::{self, Digest, Json, Limit, Sink, Source, Write};
use danzhu_engine::graphics::Path;
use danzhu_engine::game::{Challenge, Game, Input, Replay};
use danzhu_engine::lab::draw;
use danzhu_engine::table::{Mode, Table, Tuning};

/// One of each mode, with most kinds of part between them.
static TABLES: LazyLock<[Arc<Table>; 3]> = LazyLock::new(|| {
    let texts = [
        include_str!("../tests/fixtures/format-1/pinball.table.json"),
        include_str!("../tests/fixtures/format-1/pegs.table.json"),
        include_str!("../tests/fixtures/format-1/bricks.table.json"),
    ];
    let bare = |text| {
        Table::from_json(&data::parse(text, Limit::FILE)?.with("art", Json::List(Vec::new())))
    };
    texts.map(|text| bare(text).expect("a fixture").into())
});

/// The first byte is `t` for a table, `p` for a path, `f` for a saved game or a replay as a file,
/// `l` for a link, `i` for a replay's inputs, a digit for a saved game's state on one of the tables,
/// or `e` for edits to a true state.
/// Says whether the reader accepted them.
pub fn read_anything(bytes: &[u8]) -> bool {
    let Some((&reader, bytes)) = bytes.split_first() else { return false };
    let text = data::decode(bytes, Limit::FILE).unwrap_or_default();
    match reader {
        b't' => Table::parse(&text).map(play_table).is_ok(),
        b'p' => Path::parse(&text).map(|path| (path.pieces(1.0, 1000), path.stations(9))).is_ok(),
        b'f' => {
            Game::load(&text).map(exercise).is_ok() | Replay::parse(&text).map(play_briefly).is_ok()
        }
        b'l' => follow_link(&text) | follow_link(&data::pack(bytes, Digest::default())),
        b'i' => TABLES.iter().filter(|table| play_inputs(table, bytes)).count() > 0,
        b'0'..=b'2' => {
            Game::load(&with_state(usize::from(reader - b'0'), bytes)).map(exercise).is_ok()
        }
        b'e' => read_anything(&edited_state(bytes)),
        _ => false,
    }
}

/// The numbers are which state, and then pairs of a place in it and what to put there. A state with
/// its bytes changed at random is nearly always refused; one with a number changed is played.
fn edited_state(edits: &[u8]) -> Vec<u8> {
    static STATES: LazyLock<Vec<Vec<u8>>> =
        LazyLock::new(|| seeds().into_iter().filter(|seed| seed[0].is_ascii_digit()).collect());
    let mut edits = Source::new(edits);
    let state = &STATES[edits.number() as usize % STATES.len()];
    let (mut source, mut numbers) = (Source::new(&state[1..]), Vec::new());
    while !source.rest.is_empty() {
        numbers.push(source.number());
    }
    while !edits.rest.is_empty() && edits.is_sound() {
        let place = edits.number() as usize % numbers.len();
        numbers[place] = edits.number();
    }
    let mut edited = vec![state[0]];
    numbers.into_iter().for_each(|number| edited.put(number));
    edited
}

fn play_table(table: Table) {
    assert_eq!(Table::parse(&table.source).map(|again| again.digest), Ok(table.digest));
    if let Ok(tuning) = Tuning::layered(&[&table.tuning]) {
        exercise(Game::new(table.into(), tuning, 0));
    }
}

fn follow_link(text: &str) -> bool {
    let play = |link: Challenge| link.on(&TABLES[0], Tuning::default()).map(play_briefly);
    Challenge::parse(text).map(play).is_ok()
}

fn play_inputs(table: &Arc<Table>, inputs: &[u8]) -> bool {
    let mut replay = Game::new(table.clone(), Tuning::default(), 0).replay();
    (replay.inputs, replay.claim.time_ms) = (inputs.to_vec(), 19_000);
    replay.checked().map(play_briefly).is_ok()
}

fn context(table: &Table) -> Digest {
    table.digest.and(0).and_json(&Tuning::default().write())
}

fn saved_json(game: &Game) -> Json {
    data::parse(&game.save(), Limit::WITH_TABLE).unwrap_or_default()
}

fn with_state(table: usize, state: &[u8]) -> String {
    let game = Game::new(TABLES[table].clone(), Tuning::default(), 0);
    saved_json(&game).with("state", data::pack(state, context(&TABLES[table])).write()).to_string()
}

/// Sound inputs for each reader, for a fuzzer to start from.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = vec![b"pM0 0h9v9a5 5 0 1 0 9 9q1 2 3 4t5 6c1 2 3 4 5 6s1 2 3 4z".to_vec()];
    seeds.extend((0..24).step_by(4).map(|state| vec![b'e', state]));
    for (digit, (table, mode)) in
        (b'0'..).zip(TABLES.iter().zip([Mode::Pinball, Mode::Pegs, Mode::Bricks]))
    {
        let (mut game, mut bot) = (
            Game::new(table.clone(), Tuning::default(), 0),
            Bot::new(Skill::Average, Arc::default(), 0),
        );
        let mut inputs = Vec::new();
        for _ in 0..8 {
            (0..230).for_each(|_| bot.play(&mut game, |_, _| {}));
            let state = data::unpack(
                saved_json(&game).get("state").text().unwrap_or_default(),
                context(table),
            );
            seeds.push([vec![digit], state.unwrap_or_default()].concat());
            if game.time_ms() < 19_000 {
                inputs = game.replay().inputs;
            }
        }
        let link = Challenge::new("x", game.replay(), 1, false).into_text(usize::MAX);
        seeds.push(
            [b"l".to_vec(), data::unpack(&link, Digest::default()).unwrap_or_default()].concat(),
        );
        seeds.push([b"i".to_vec(), inputs].concat());
        let texts = [
            ("t", table.source.clone()),
            ("t", mode.template().to_owned()),
            ("f", game.save()),
            ("f", game.replay().to_text()),
        ];
        seeds.extend(texts.map(|(reader, text)| (reader.to_owned() + &text).into()));
    }
    seeds
}

fn play_briefly(replay: Replay) {
    if replay.claim.time_ms < 20_000 {
        replay.play().ok();
    }
}

fn exercise(mut game: Game) {
    for input in [
        Input::Pull,
        Input::Release,
        Input::named("left", 1.0).unwrap_or_default(),
        Input::aim(250.0),
    ] {
        game.input(input, 0.0).ok();
        game.tick(120.0);
    }
    game.goal();
    game.light(&mut |_, _| {});
    game.save();
    if game.table().art.len() < 3 {
        draw(&game);
    }
}
