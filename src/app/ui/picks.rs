//! A run's picks on a page: their medallions, and the words that go with them.

use super::builder::PageBuilder;
use super::page::{Ink, Medallion, Page};
use crate::app::services::Services;
use crate::game::Run;
use crate::physics::vec2;
use crate::stored::RunProgress;
use crate::table::{Idea, Pick, PickKind, RunRules, Unlock};
use crate::view::{Brush, Emblem, PICK_RADIUS, TextId, paint_pick};

/// A row of medallions has this pitch, in px.
const PITCH: f64 = 56.0;

pub fn kind_name(pick: &Pick) -> TextId {
    match pick.kind() {
        PickKind::Part => TextId::KindPart,
        PickKind::Ball => TextId::KindBall,
        PickKind::Charm => TextId::KindCharm,
    }
}

pub fn idea_name(idea: Idea) -> TextId {
    match idea {
        Idea::Fire => TextId::IdeaFire,
        Idea::Lightning => TextId::IdeaLightning,
        Idea::Blasts => TextId::IdeaBlasts,
        Idea::Coins => TextId::IdeaCoins,
        Idea::Balls => TextId::IdeaBalls,
        Idea::Growth => TextId::IdeaGrowth,
        Idea::Bumpers => TextId::IdeaBumpers,
    }
}

/// `None` for one that is open.
pub fn how_to_open(
    pick: &Pick,
    rules: &RunRules,
    progress: &RunProgress,
    services: &Services,
) -> Option<String> {
    let language = services.language();
    match pick.unlock.as_ref().filter(|_| !progress.is_open(pick))? {
        Unlock::Nights(nights) => {
            Some(language.count(TextId::OpensAfterNights, (nights - progress.nights).into()))
        }
        Unlock::Boss(id) => {
            let boss = rules.bosses.iter().find(|boss| boss.id == *id)?;
            Some(language.fill(TextId::OpensAfterBoss, &[language.translate(&boss.name)]))
        }
    }
}

/// Small medallions across the column, in as many rows as they need.
pub fn pick_rows<A>(
    page: &mut PageBuilder<A>,
    shown: &[usize],
    picks: &[Pick],
    services: &Services,
) {
    for row in shown.chunks((page.room / PITCH).max(1.0) as usize) {
        for (place, &pick) in (0..).zip(row) {
            let across = (f64::from(place) - (row.len() - 1) as f64 / 2.0) * PITCH;
            let at = vec2(page.x + across, page.y + PITCH / 2.0);
            page.page.medallions.push(Medallion::new(pick, at, PICK_RADIUS));
            let name = services.language().translate(&picks[pick].name);
            page.page.spoken_lines.push(name.to_owned());
        }
        page.y += PITCH;
    }
}

/// A medallion, with its name and its text beside it.
pub fn describe_pick<A>(
    page: &mut PageBuilder<A>,
    index: usize,
    picks: &[Pick],
    services: &Services,
) {
    let (pick, language) = (&picks[index], services.language());
    let at = vec2(page.x - page.room / 2.0 + 32.0, page.y + 36.0);
    page.page.medallions.push(Medallion::new(index, at, 30.0));
    page.indented(76.0, |page| {
        page.line(language.translate(&pick.name), 23, Ink::Gold);
        page.paragraph(language.translate(&pick.text), 21, Ink::Plain);
    });
    page.y += 10.0;
}

/// The night's boss and its rule, if it has one.
pub fn describe_boss<A>(page: &mut PageBuilder<A>, run: &Run, services: &Services) {
    let Some(boss) = run.boss() else { return };
    let language = services.language();
    let [name, text] = [&boss.name, &boss.text].map(|words| language.translate(words));
    page.paragraph(&language.fill(TextId::BossAhead, &[name, text]), 22, Ink::Bright);
}

pub fn paint_medallions(
    brush: Brush,
    page: &Page,
    scroll: f64,
    picks: &[Pick],
    services: &Services,
) {
    let theme = services.theme(None);
    for medallion in page.medallions.iter().filter(|it| page.is_in_sight(it.bounds(), scroll)) {
        let brush = brush.at(medallion.at).scaled(medallion.radius / PICK_RADIUS);
        paint_pick(
            brush.faded(if medallion.is_locked { 0.22 } else { 1.0 }),
            picks,
            medallion.pick,
        );
        let corner = brush.at(vec2(16.0, 16.0));
        if medallion.is_locked {
            Emblem::Lock.paint(corner.scaled(0.8), theme.text);
        } else if medallion.is_starred {
            corner.disc(8.5, theme.background);
            Emblem::Star.paint(corner.scaled(0.75), theme.highlight);
        }
    }
}
