//! Feeds any bytes to one of the readers, and plays and paints whatever it accepts.
//!
//! Packed text is given a true check, since a fuzzer would never find one and a forger could.

use std::sync::{Arc, LazyLock};

use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::digest::Digest;
use danzhu_engine::event::Side;
use danzhu_engine::game::{Game, Input, Replay};
use danzhu_engine::graphics::Path;
use danzhu_engine::json::{self, Limit, Value};
use danzhu_engine::lab::draw;
use danzhu_engine::stored::{Challenge, FORMAT, pack, packing_context, unpack};
use danzhu_engine::table::{Mode, Table, Tuning};

/// One of each mode, with most kinds of part between them.
static TABLES: LazyLock<[Arc<Table>; 3]> = LazyLock::new(|| {
    let texts = [
        include_str!("../tests/fixtures/format-1/pinball.table.json"),
        include_str!("../tests/fixtures/format-1/pegs.table.json"),
        include_str!("../tests/fixtures/format-1/bricks.table.json"),
    ];
    texts.map(without_art)
});

static STATES: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| seeds().into_iter().filter(|seed| seed[0].is_ascii_digit()).collect());

/// What format 2 added: levels, toys, modes, a run, Volley, helpers and bosses.
static NEWER_TABLES: LazyLock<[Arc<Table>; 7]> = LazyLock::new(|| {
    let texts = [
        include_str!("../resource/tables/tide-palace.json"),
        include_str!("../resource/tables/star-port.json"),
        include_str!("../resource/tables/monkey-peak.json"),
        include_str!("../resource/tables/temple-fair.json"),
        include_str!("../resource/tables/volley.json"),
        include_str!("../resource/tables/pegs-10.json"),
        include_str!("../resource/tables/bricks-10.json"),
    ];
    texts.map(without_art)
});

/// Of games on those, early and late, each after its table's letter.
static NEWER_STATES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut states = Vec::new();
    for (letter, table) in (b'A'..).zip(NEWER_TABLES.iter()) {
        let mut game = Game::new(table.clone(), Tuning::default(), 0);
        let mut bot = Bot::new(Skill::Average, Arc::default(), 0);
        for frames in [300, 1200, 3000] {
            (0..frames).for_each(|_| bot.play(&mut game, |_, _| {}));
            states.push([vec![letter], state_of(&game)].concat());
        }
    }
    states
});

fn without_art(text: &str) -> Arc<Table> {
    let mut table = json::parse(text, Limit::FILE).expect("a fixture");
    table["art"] = Value::Array(Vec::new());
    Table::from_json(&table).expect("a fixture").into()
}

fn state_of(game: &Game) -> Vec<u8> {
    let packed = &saved_json(game)["state"];
    unpack(packed.as_str().unwrap_or_default(), context(game.table())).unwrap_or_default()
}

/// The first byte is `t` for a table, `p` for a path, `f` for a saved game or a replay as a file,
/// `l` for a link, `i` for a replay's inputs, `0` to `2` for a saved game's state in format 1 on
/// each of the tables, `3` to `5` for the same in today's format, or `e` for edits to a true state.
/// `A` to `G` are states on the newer tables, `x` is edits to those, and `j` inputs on them.
/// Says whether the reader accepted them.
pub fn read_anything(bytes: &[u8]) -> bool {
    let Some((&reader, bytes)) = bytes.split_first() else { return false };
    let text = json::decode(bytes, Limit::FILE).unwrap_or_default();
    match reader {
        b't' => Table::parse(&text).map(play_table).is_ok(),
        b'p' => Path::parse(&text).map(|path| (path.pieces(1.0, 1000), path.stations(9))).is_ok(),
        b'f' => {
            Game::load(&text).map(exercise).is_ok() | Replay::parse(&text).map(play_briefly).is_ok()
        }
        b'l' => follow_link(&text) | follow_link(&pack(bytes, Digest::default())),
        b'i' => TABLES.iter().filter(|table| play_inputs(table, bytes)).count() > 0,
        b'0'..=b'2' => play_state(1, &TABLES[usize::from(reader - b'0')], bytes),
        b'3'..=b'5' => play_state(FORMAT, &TABLES[usize::from(reader - b'3')], bytes),
        b'A'..=b'G' => play_state(FORMAT, &NEWER_TABLES[usize::from(reader - b'A')], bytes),
        b'e' => read_anything(&edited_state(&STATES, bytes)),
        b'x' => read_anything(&edited_state(&NEWER_STATES, bytes)),
        b'j' => bytes.split_first().is_some_and(|(&which, inputs)| {
            play_inputs(&NEWER_TABLES[usize::from(which) % NEWER_TABLES.len()], inputs)
        }),
        _ => false,
    }
}

/// One byte for which state, then for each edit two for a place and eight for a number. A state with
/// its bytes changed at random is nearly always refused; one with a number changed is played.
fn edited_state(states: &[Vec<u8>], edits: &[u8]) -> Vec<u8> {
    let Some((&which, edits)) = edits.split_first() else { return Vec::new() };
    let seed = &states[usize::from(which) % states.len()];
    let mut state: ciborium::Value = ciborium::from_reader(&seed[1..]).expect("a true state");
    let mut numbers = Vec::new();
    find_numbers(&mut state, &mut numbers);
    for edit in edits.chunks_exact(10) {
        let place = usize::from(u16::from_le_bytes([edit[0], edit[1]])) % numbers.len();
        let bits = u64::from_le_bytes(edit[2..].try_into().expect("eight bytes"));
        let is_float = numbers[place].is_float();
        *numbers[place] = if is_float { f64::from_bits(bits).into() } else { bits.into() };
    }
    let mut edited = vec![seed[0]];
    ciborium::into_writer(&state, &mut edited).expect("a Vec takes any bytes");
    edited
}

fn find_numbers<'a>(value: &'a mut ciborium::Value, found: &mut Vec<&'a mut ciborium::Value>) {
    match value {
        ciborium::Value::Array(items) => {
            for item in items {
                find_numbers(item, found);
            }
        }
        ciborium::Value::Map(entries) => {
            for (_, item) in entries {
                find_numbers(item, found);
            }
        }
        ciborium::Value::Integer(_) | ciborium::Value::Float(_) => found.push(value),
        _ => {}
    }
}

fn play_table(table: Table) {
    assert_eq!(Table::parse(&table.source).map(|again| again.file_digest), Ok(table.file_digest));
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
    replay.inputs = inputs.to_vec();
    replay.claim.time_ms = 19_000;
    replay.checked().map(play_briefly).is_ok()
}

fn context(table: &Table) -> Digest {
    packing_context(table, 0, Tuning::default())
}

fn saved_json(game: &Game) -> Value {
    json::parse(&game.save(), Limit::WITH_TABLE).unwrap_or_default()
}

fn play_state(format: u32, table: &Arc<Table>, state: &[u8]) -> bool {
    let mut saved = saved_json(&Game::new(table.clone(), Tuning::default(), 0));
    saved["format"] = format.into();
    saved["state"] = pack(state, context(table)).into();
    Game::load(&saved.to_string()).map(exercise).is_ok()
}

/// Valid inputs for each reader, for a fuzzer to start from.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = vec![b"pM0 0h9v9a5 5 0 1 0 9 9q1 2 3 4t5 6c1 2 3 4 5 6s1 2 3 4z".to_vec()];
    seeds.extend((0..24).step_by(4).map(|state| vec![b'e', state]));
    for (digit, (table, mode)) in
        (b'3'..).zip(TABLES.iter().zip([Mode::Pinball, Mode::Pegs, Mode::Bricks]))
    {
        let mut game = Game::new(table.clone(), Tuning::default(), 0);
        let mut bot = Bot::new(Skill::Average, Arc::default(), 0);
        let mut inputs = Vec::new();
        for _ in 0..8 {
            for _ in 0..230 {
                bot.play(&mut game, |_, _| {});
            }
            seeds.push([vec![digit], state_of(&game)].concat());
            if game.time_ms() < 19_000 {
                inputs = game.replay().inputs;
            }
        }
        let link = Challenge::new("x", game.replay(), 1, false).fitted(usize::MAX).to_text();
        seeds.push([b"l".to_vec(), unpack(&link, Digest::default()).unwrap_or_default()].concat());
        seeds.push([b"i".to_vec(), inputs].concat());
        let texts = [
            ("t", table.source.clone()),
            ("t", mode.template().to_owned()),
            ("f", game.save()),
            ("f", game.replay().to_text()),
        ];
        seeds.extend(texts.map(|(reader, text)| (reader.to_owned() + &text).into()));
    }
    seeds.extend((0..NEWER_STATES.len() as u8).map(|state| vec![b'x', state]));
    seeds.extend((0..NEWER_TABLES.len() as u8).map(|table| vec![b'j', table, 4, 0x85, 0x40]));
    seeds.extend([Mode::Run, Mode::Volley].map(|mode| format!("t{}", mode.template()).into()));
    seeds.push(format!("t{}", NEWER_TABLES[0].source).into());
    seeds
}

fn play_briefly(replay: Replay) {
    if replay.claim.time_ms < 20_000 {
        replay.play().ok();
    }
}

fn exercise(mut game: Game) {
    for input in [Input::Pull, Input::Release, Input::Flipper(Side::Left, true), Input::aim(250.0)]
    {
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
