//! Carries out an [`OpenRequest`]: fetches what it needs, and puts its scenes on the stack.

use std::sync::Arc;

use super::host::{Capability, Request};
use super::library::{archive_id, guest_id, is_guest};
use super::open_request::OpenRequest;
use super::saved_games::SavedGame;
use super::scene::Scene;
use super::scene_stack::SceneStack;
use super::scenes::ad::AdScene;
use super::scenes::challenge::ChallengeScene;
use super::scenes::daily::DailyScene;
use super::scenes::message::MessageScene;
use super::scenes::my_tables::MyTablesScene;
use super::scenes::picker::PickerScene;
use super::scenes::play::PlayScene;
use super::services::Services;
use super::session::Session;
use crate::daily::{DAILY_ID, seed_of};
use crate::error::Error;
use crate::game::{Game, Replay};
use crate::json::{self, Limit};
use crate::stored::{Challenge, GameInfo, Party, Profile};
use crate::table::Table;
use crate::view::TextId;

/// Gives the request back if its files have been asked for. Try it again when one arrives or fails.
pub fn open(
    request: OpenRequest,
    scenes: &mut SceneStack,
    services: &mut Services,
) -> Option<OpenRequest> {
    let mut opener = Opener { scenes, services, seed: None };
    let plan = opener.services.library.catalogue.daily.clone();
    if let (OpenRequest::Daily(_), Some(name), None) = (&request, plan, &opener.services.daily_plan)
    {
        if let Some(reason) = opener.services.loader.failure(&name) {
            opener.show(MessageScene::new(TextId::LoadFailed, reason).with_retry(request));
            return None;
        }
        opener.services.fetch_extras();
        return Some(request);
    }
    if let Some(id) = table_needed(&request, opener.services) {
        if let Some(reason) = opener.services.loader.table_failure(&id) {
            opener.show(MessageScene::new(TextId::LoadFailed, reason).with_retry(request));
            return None;
        }
        opener.services.fetch_table(&id);
        if opener.services.library.get(&id).is_none() || opener.services.loader.awaits_images() {
            return Some(request);
        }
    }
    if opener.services.loader.language.is_none() {
        return Some(request);
    }
    if request.begins_play()
        && std::mem::take(&mut opener.services.is_interlude_due)
        && opener.services.host.is(Capability::HasInterlude)
    {
        let interlude = AdScene::interlude(request, opener.services);
        opener.show(interlude);
        return None;
    }
    if !opener.ask_for_seed(&request) {
        return Some(request);
    }
    match request {
        OpenRequest::Return => opener.open_last_game(),
        OpenRequest::Table(id) => opener.resume_or_start(GameInfo::for_table(&id), None),
        OpenRequest::NewGame(id) => opener.start(GameInfo::for_table(&id), None),
        OpenRequest::Practice(id) => {
            opener.resume_or_start(GameInfo { practice: true, ..GameInfo::for_table(&id) }, None)
        }
        OpenRequest::Saved(key) => {
            if let Some(saved) = opener.services.saves.load_game(&key) {
                opener.play(Session::resumed(saved));
            }
        }
        OpenRequest::Party(id, players) => opener
            .start(GameInfo { party: Some(Party::of(players)), ..GameInfo::for_table(&id) }, None),
        OpenRequest::Turn(info, game) => opener.open_turn(info, *game),
        OpenRequest::Daily(day) => {
            if let Err(error) = opener.open_daily(day) {
                opener.show(MessageScene::new(TextId::LoadFailed, &error.to_string()));
            }
        }
        OpenRequest::Game(info, game) => opener.resume_or_start(info, Some(*game)),
        OpenRequest::Replay(replay) => opener.open_replay(*replay),
        OpenRequest::Link(text) => {
            if let Err(reason) = opener.open_link(&text) {
                opener.show(MessageScene::new(reason, ""));
            }
        }
        // A link could otherwise put any table under a brand's name.
        OpenRequest::File(_) if !opener.services.shows(TextId::Import) => {}
        OpenRequest::File(bytes) => match opener.open_file(&bytes) {
            Ok(waiting) => return waiting,
            Err(error) => {
                let detail = explain(&bytes, &error, opener.services);
                opener.show(MessageScene::new(TextId::Unreadable, &detail));
            }
        },
    }
    None
}

/// The id of the table that has to be fetched for a request.
pub fn table_needed(request: &OpenRequest, services: &Services) -> Option<String> {
    match request {
        OpenRequest::Table(id)
        | OpenRequest::NewGame(id)
        | OpenRequest::Practice(id)
        | OpenRequest::Party(id, _) => Some(id.clone()),
        OpenRequest::Daily(day) => match &services.daily_plan {
            Some(plan) => Some(plan.of_day(*day).0.table.clone()),
            None => services.library.daily(*day).cloned(),
        },
        OpenRequest::Link(text) => table_for(&Challenge::parse(text).ok()?, services),
        OpenRequest::Replay(replay) => {
            services.library.locate(&replay.table.id).map(|_| replay.table.id.clone())
        }
        OpenRequest::Return
        | OpenRequest::Saved(_)
        | OpenRequest::File(_)
        | OpenRequest::Turn(..)
        | OpenRequest::Game(..) => None,
    }
}

/// The reader's own words help with a file that was meant for this game, and with no other.
fn explain(bytes: &[u8], error: &Error, services: &Services) -> String {
    let text = String::from_utf8_lossy(bytes).replace('\0', "");
    if ["\"format\"", "\"parts\""].iter().any(|key| text.contains(key)) {
        error.to_string()
    } else {
        services.language().say(TextId::NotOurFile).to_owned()
    }
}

/// The table that a link is played on: the one that is listed, or once that is known to have
/// changed, the edition in the archive.
fn table_for(link: &Challenge, services: &Services) -> Option<String> {
    let archived = archive_id(&link.id, link.edition);
    let is_listed = services.can_fetch(&link.id);
    let current = services.library.get(&link.id);
    let has_changed = current.is_some_and(|(table, tuning)| link.on(table, tuning).is_err());
    if (has_changed || !is_listed) && services.can_fetch(&archived) {
        return Some(archived);
    }
    is_listed.then(|| link.id.clone())
}

struct Opener<'a> {
    scenes: &'a mut SceneStack,
    services: &'a mut Services,
    /// The publisher's, for a fresh game.
    seed: Option<u32>,
}

impl Opener<'_> {
    /// Returns whether the publisher has answered, or has nothing to answer.
    fn ask_for_seed(&mut self, request: &OpenRequest) -> bool {
        let services = &mut *self.services;
        let table = match request {
            _ if !services.host.is(Capability::GivesSeeds) => return true,
            OpenRequest::NewGame(id) => id,
            OpenRequest::Table(id) if services.saves.in_progress([id].into_iter()).is_empty() => id,
            _ => return true,
        };
        let ask = || services.requests.ask(&Request::Seed { table: table.clone() });
        let id = *services.seed_request.get_or_insert_with(ask);
        let Some(reply) = services.requests.take(id) else { return false };
        services.seed_request = None;
        self.seed = json::read(&reply).ok();
        true
    }

    fn open_last_game(&mut self) {
        self.leave_game();
        if let Some(saved) = self.services.saves.load_current_game() {
            self.play(Session::resumed(saved));
        }
    }

    fn open_daily(&mut self, day: u32) -> Result<(), Error> {
        let Services { library, daily_plan, .. } = &*self.services;
        let listed = library.daily(day).and_then(|id| Some((id, library.get(id)?.0)));
        let (id, table) = match (self.services.daily_table(day), listed) {
            (Some(table), _) => (DAILY_ID, table?.into()),
            (None, Some((id, table))) => (id.as_str(), table.clone()),
            (None, None) => return Ok(()),
        };
        let info = GameInfo {
            day: Some(day),
            medals: daily_plan.as_ref().map(|plan| plan.of_day(day).1.medals),
            late: day < self.services.today(),
            ..GameInfo::for_table(id)
        };
        let tuning = library.tuning_of(&table)?;
        self.resume_or_start(info, Some(Game::new(table, tuning, seed_of(day))));
        Ok(())
    }

    fn open_turn(&mut self, info: GameInfo, game: Game) {
        let player =
            |info: &GameInfo| info.party.as_ref().map(|party| (info.started, party.player));
        let mut games = self.services.saves.party_games(&info.id).into_iter();
        let mut session = match games.find(|saved| player(&saved.info) == player(&info)) {
            Some(saved) => Session::resumed(saved),
            None => Session::new(info.clone(), game),
        };
        session.info.party = info.party;
        self.play(session);
    }

    fn open_link(&mut self, text: &str) -> Result<(), TextId> {
        let link = Challenge::parse(text).map_err(|error| {
            if error.is_newer() { TextId::LinkIsNewer } else { TextId::LinkDamaged }
        })?;
        let id = table_for(&link, self.services).ok_or(TextId::TableMissing)?;
        let (table, tuning) = self.services.library.get(&id).ok_or(TextId::TableMissing)?;
        let replay = link.on(table, tuning).map_err(|_| TextId::TableChanged)?;
        let seed = replay.seed;
        let challenge = ChallengeScene::of_link(&link, replay);
        self.leave_game();
        match self.services.saves.find_game(&challenge.game_info(), Some(seed)) {
            Some(saved) => self.play(Session::resumed(saved)),
            None => self.show(challenge),
        }
        Ok(())
    }

    /// A replay counts for the listed table only if it was played on that, with its tuning.
    fn open_replay(&mut self, replay: Replay) {
        let link = Challenge::new(&replay.table.id, replay.clone(), 0, false);
        let library = &self.services.library;
        let is_listed = library.locate(&link.id).is_some()
            && library.get(&link.id).is_some_and(|(table, tuning)| link.on(table, tuning).is_ok());
        let id = if is_listed { link.id } else { guest_id(&replay.table) };
        self.show(ChallengeScene::of_replay(&id, replay));
    }

    /// Gives back a request that is still waiting for its table.
    fn open_file(&mut self, bytes: &[u8]) -> Result<Option<OpenRequest>, Error> {
        let text = json::decode(bytes, Limit::WITH_TABLE)?;
        let json = json::parse(&text, Limit::WITH_TABLE)?;
        match json["kind"].as_str() {
            Some("profile") => {
                self.services.import_profile(Profile::from_json(&json)?);
                self.services.toast(TextId::Imported, &[]);
            }
            Some("replay") => {
                let request = OpenRequest::Replay(Replay::from_json(&json)?.into());
                return Ok(open(request, self.scenes, self.services));
            }
            Some("savedGame") => {
                let game = Game::from_json(&json)?;
                let started = self.services.host.now();
                let info = GameInfo { started, ..GameInfo::for_table(&guest_id(game.table())) };
                self.leave_game();
                self.play(Session::resumed(SavedGame { info, game, slot: None }));
            }
            _ => {
                let table = Arc::new(Table::parse(&text)?);
                let id = guest_id(&table);
                self.services.library.add(&id, table.clone())?;
                self.keep(&table, &text);
                self.resume_or_start(GameInfo::for_table(&id), None);
            }
        }
        Ok(None)
    }

    fn keep(&mut self, table: &Table, text: &str) {
        let services = &mut *self.services;
        if services.shows(TextId::MyTables)
            && !services.saves.keep_table(table, text, services.host.now())
        {
            services.toast(TextId::NoRoomForTable, &[]);
        }
    }

    /// Goes back into the game that is saved for `info`, or else starts `game` or a fresh one.
    fn resume_or_start(&mut self, info: GameInfo, game: Option<Game>) {
        self.leave_game();
        match self.services.saves.find_game(&info, game.as_ref().map(Game::seed)) {
            Some(saved) => self.play(Session::resumed(saved)),
            None => self.start(info, game),
        }
    }

    fn start(&mut self, info: GameInfo, game: Option<Game>) {
        if let Some(game) = game.or_else(|| self.fresh_game(&info.id)) {
            let (started, name) = (self.services.host.now(), self.services.settings().name.clone());
            let mut session = Session::new(GameInfo { started, name, ..info }, game);
            session.may_take_ticket = self.seed.is_none();
            self.play(session);
        }
    }

    fn fresh_game(&self, id: &str) -> Option<Game> {
        let (table, tuning) = self.services.library.get(id)?;
        let tuning = tuning.with_flippers_at(self.services.settings().flipper_sensitivity);
        let seed = self.seed.unwrap_or_else(|| self.services.host.fresh_seed());
        let mut game = Game::new(table.clone(), tuning, seed);
        if let Some(progress) = self.services.run_progress(id) {
            progress.set_up(&mut game, self.services.settings().difficulty);
        }
        Some(game)
    }

    /// Saves the game on the stack for another time, and goes home from it.
    fn leave_game(&mut self) {
        self.scenes.suspend(self.services);
        if self.scenes.find::<PlayScene>().is_some() {
            self.scenes.pop_to_first(self.services);
        }
    }

    /// Puts a scene over whatever is there, which is paused.
    fn show<S: Scene>(&mut self, scene: S) {
        self.scenes.suspend(self.services);
        self.scenes.remove::<S>();
        self.scenes.push(Box::new(scene), self.services);
    }

    /// Under a game is the screen that it could have been chosen from, for its Menu button.
    fn play(&mut self, session: Session) {
        self.scenes.pop_to_first(self.services);
        let library = &self.services.library;
        if !session.info.is_challenge()
            && let Some((game, table)) = library.locate(&session.info.id)
            && library.catalogue.games[game].count() > 1
        {
            self.scenes.push(Box::new(PickerScene::new(game, table)), self.services);
        }
        if let Some(day) = session.info.day.filter(|_| session.info.medals.is_some()) {
            self.scenes.push(Box::new(DailyScene::new(day)), self.services);
        }
        if is_guest(&session.info.id)
            && !session.info.is_challenge()
            && self.services.shows(TextId::MyTables)
        {
            self.scenes.push(Box::new(MyTablesScene::default()), self.services);
        }
        let scene = PlayScene::new(session, self.services);
        self.scenes.push(Box::new(scene), self.services);
    }
}
