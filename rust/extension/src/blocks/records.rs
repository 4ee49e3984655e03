use godot::classes::Time;
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::blocks::records::{self, HISTORY_LENGTH, NAME_LENGTH, Ranking, TABLE_LENGTH};
use matchthree_rules::blocks::{Outcome, Status};
use matchthree_rules::printable;

use super::well::BlockWell;
use crate::glue::convert::int;
use crate::glue::nodes::alive;
use crate::save::SaveManager;
use crate::save::format::{Key, Save};

const TABLES: &str = "blocks_tables";
const HISTORY: Key = ("blocks", "history");

#[derive(Clone, PartialEq)]
struct Record {
    table: String,
    name: String,
    date: String,
    outcome: Outcome,
}

/// Keeps the top-ten tables and the 20 latest games of blocks mode in a save.
///
/// A record is a dictionary of `table`, `name`, `date` (as `2026-04-14`), `status`, `score`,
/// `rows`, `ticks` and `milliseconds`. A damaged one in the save costs only itself.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct BlockRecords {
    /// Where the records are kept. Without one there are none.
    #[export]
    save_manager: Option<Gd<SaveManager>>,

    last: Option<Record>,
}

#[godot_api]
impl BlockRecords {
    /// A longer name is cut to this many characters.
    #[constant]
    const NAME_LENGTH: i32 = NAME_LENGTH as i32;

    /// Saves the ended game of `well` in the history and in `table`, a name of your choosing that
    /// is the same for games that compare. Returns its rank there, 1 to 10, or else 0. Marathons
    /// rank by score; sprints and stages by the time to win.
    #[func]
    fn add_game(&mut self, well: Option<Gd<BlockWell>>, table: String, name: String) -> i64 {
        let result = |well: Gd<BlockWell>| {
            well.bind().game().map(|game| (game.outcome(), Ranking::of(game.way().name())))
        };
        let ended = well.and_then(result).filter(|(outcome, _)| outcome.status != Status::Playing);
        let Some((outcome, ranking)) = ended else {
            godot_error!("BlockRecords.add_game: the well has no game that has ended");
            return 0;
        };
        let date = Time::singleton().get_date_string_from_system().to_string();
        let record = Record { table, name: records::name(&name), date, outcome };
        let mut place = None;
        self.edit(&record.table, |top, history| {
            place = ranking.place(top.iter().map(|old| old.outcome), outcome);
            place.into_iter().for_each(|place| top.insert(place, record.clone()));
            history.insert(0, record.clone());
        });
        self.last = Some(record);
        place.map_or(0, |place| place as i64 + 1)
    }

    /// Changes the name on the game that was added last.
    #[func]
    fn rename_last(&mut self, name: String) -> Error {
        let Some(old) = self.last.take() else {
            godot_error!("BlockRecords.rename_last: no game has been added");
            return Error::ERR_DOES_NOT_EXIST;
        };
        let new = self.last.insert(Record { name: records::name(&name), ..old.clone() }).clone();
        self.edit(&old.table, |top, history| {
            // Of equal games, the latest is the last in a table and the first in the history.
            let in_top = top.iter_mut().rfind(|record| **record == old);
            let in_history = history.iter_mut().find(|record| **record == old);
            in_top.into_iter().chain(in_history).for_each(|record| record.clone_from(&new));
        })
    }

    /// The records of a table, the best first.
    #[func]
    fn get_table(&self, table: String) -> Array<VarDictionary> {
        self.list((TABLES, &table), TABLE_LENGTH)
    }

    /// The records of the latest games, the newest first.
    #[func]
    fn get_history(&self) -> Array<VarDictionary> {
        self.list(HISTORY, HISTORY_LENGTH)
    }
}

impl BlockRecords {
    fn list(&self, key: Key, most: usize) -> Array<VarDictionary> {
        let save = alive(&self.save_manager).map(|mut manager| manager.bind_mut().current());
        let with_time = |record: &Record| {
            let mut entry = record.to_dictionary();
            entry.set("milliseconds", int(record.outcome.milliseconds()));
            entry
        };
        read(&save.unwrap_or_default(), key).iter().take(most).map(with_time).collect()
    }

    /// Lets `edit` change a table and the history, and saves both at once.
    fn edit(&self, table: &str, edit: impl FnOnce(&mut Vec<Record>, &mut Vec<Record>)) -> Error {
        let Some(mut manager) = alive(&self.save_manager) else {
            godot_error!("BlockRecords has no save_manager");
            return Error::ERR_UNCONFIGURED;
        };
        manager.bind_mut().change(|save| {
            let (mut top, mut history) = (read(save, (TABLES, table)), read(save, HISTORY));
            edit(&mut top, &mut history);
            write(save, (TABLES, table), &top, TABLE_LENGTH)?;
            write(save, HISTORY, &history, HISTORY_LENGTH)
        })
    }
}

fn read(save: &Save, key: Key) -> Vec<Record> {
    let Some(entries) = save.get(key).and_then(|value| value.try_to::<AnyArray>().ok()) else {
        return Vec::new();
    };
    entries.iter_shared().filter_map(|entry| Record::from_entry(&entry.try_to().ok()?)).collect()
}

fn write(save: &mut Save, key: Key, records: &[Record], most: usize) -> Result<(), String> {
    let entries = records.iter().take(most).map(|record| record.to_dictionary().to_variant());
    save.set(key, &entries.collect::<VarArray>().to_variant())
}

impl Record {
    fn to_dictionary(&self) -> VarDictionary {
        vdict! {
            "table" => self.table.as_str(),
            "name" => self.name.as_str(),
            "date" => self.date.as_str(),
            "status" => self.outcome.status.name(),
            "score" => int(self.outcome.score),
            "rows" => self.outcome.rows,
            "ticks" => self.outcome.ticks,
        }
    }

    fn from_entry(entry: &AnyDictionary) -> Option<Self> {
        let text = |key: &str| entry.get(key)?.try_to::<String>().ok();
        let number = |key: &str| entry.get(key)?.try_to::<i64>().ok();
        let status = text("status")?;
        let outcome = Outcome {
            status: Status::ALL.into_iter().find(|known| known.name() == status)?,
            score: number("score")?.try_into().ok()?,
            rows: number("rows")?.try_into().ok()?,
            ticks: number("ticks")?.try_into().ok()?,
        };
        let name = records::name(&text("name").unwrap_or_default());
        let date = printable(&text("date").unwrap_or_default());
        Some(Self { table: text("table")?, name, date, outcome })
    }
}
