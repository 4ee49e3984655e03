//! Tuning a level's file from start to end, on the thread that calls.

use std::sync::atomic::{AtomicBool, Ordering};

use matchthree_bots::swap::{Aim, Bot, Knob, Playtest, Tuner};
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Level, Library};

use super::rating::GAMES;
use super::values::first;

const SLICE: u64 = 16;

pub struct Tuned {
    pub file: Vec<u8>,
    /// Its limit or its goals, in words.
    pub setting: String,
}

/// With no `aim`, for the level's own target: one that is on it keeps its limit and its stars. `tell`
/// hears of each setting that is tried. A rate that is wanted of the greedy bot becomes the target.
pub fn tune(
    file: &[u8],
    library: &Library,
    bot: Bot,
    aim: Option<Aim>,
    stop: &AtomicBool,
    tell: impl Fn(String),
) -> Result<Tuned, String> {
    let level = Level::from_bytes(file, library).map_err(first)?;
    let own =
        level.target_rate().map(|win_rate| Aim { win_rate, knob: Knob::Limit, is_nearest: true });
    let (is_own, aim) = (aim.is_none(), aim.or(own).ok_or("it has no target")?);
    Tuner::obstacle(&level, aim.knob).map_or(Ok(()), Err)?;
    level.why_unwinnable().map(first).map_or(Ok(()), Err)?;
    let percent = (aim.win_rate * 100.0).round();
    let search = |aim| {
        let mut tuner = Tuner::new(Playtest { level: level.clone(), bot, seed: 0 }, GAMES, aim);
        while !stop.load(Ordering::Relaxed) {
            tell(aim.knob.setting(tuner.level()));
            let step = tuner.advance(SLICE, |playtest, games| playtest.play_until(games, stop));
            if let Some(tuning) = step.map_err(first)? {
                return Ok(tuning);
            }
        }
        Err(String::from("tuning was stopped"))
    };
    let tuning = if is_own { aim.unless_met(search) } else { search(aim) }?;
    let setting = aim.knob.setting(&tuning.level);
    if !tuning.is_reached {
        let losses = tuning.report.losses.iter().filter(|it| it.1 > 0).map(|it| it.0.to_string());
        return Err(format!(
            "{}: with {setting}, {bot} wins {:.0}%, and loses because {}",
            aim.knob.failure(&format!("{percent}%")),
            tuning.report.win_rate() * 100.0,
            losses.collect::<Vec<_>>().join(" or "),
        ));
    }
    let kept = level.stars().filter(|_| is_own && level.limit() == tuning.level.limit());
    let stars = kept.or_else(|| tuning.report.proposed_stars());
    let file = tuning.written_with(stars, file, library).map_err(first)?;
    let target = (bot == Bot::Greedy && aim.knob != Knob::Stars).then_some(percent.max(1.0) as u8);
    let file = Design::edit(&file, library, |design| design.target = target.or(design.target));
    Ok(Tuned { file: file.map_err(first)?, setting })
}
