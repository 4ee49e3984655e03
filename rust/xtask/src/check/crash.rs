//! The real game is killed while it saves, and is given a disk that it cannot write.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, Result, ensure};

use crate::godot::{self, Godot, log};
use crate::process::{self, KillOnDrop, Run, minutes};
use crate::{files, workspace};

/// Enough to know that the check itself works.
pub const FEW_KILLS: u32 = 3;
const SAVE: &str = "match3_save.cfg";
const ARGUMENTS: &str = "--headless --fixed-fps 60 --script res://tests/crash/saver.gd";
const LONGEST_LIFE_MICROSECONDS: u64 = 300_000;

pub fn check(godot: &Godot, kills: u32) -> Result<()> {
    step!("Killing the game {kills} times while it saves");
    let home = tempfile::tempdir()?;
    let (mut last, mut inside_a_write) = (0, 0);
    for kill in 0..=kills {
        let steps = live_briefly(&mut saver(godot.command(), home.path()))?;
        let found = steps[0];
        // A change is printed after it is saved, so the kill may have come between the two.
        ensure!(found == last || found == last + 1, "kill {kill} left step {found} after {last}");
        last = steps[steps.len() - 1];
        let save = find_save(home.path())?;
        let has = |ending| save.with_added_extension(ending).exists();
        inside_a_write += u32::from(kill < kills && (has("tmp") || !has("bak")));
    }
    println!("{kills} kills, {inside_a_write} of them inside a write, lost none of {last} changes");
    #[cfg(target_os = "linux")]
    unwritable_disks(godot, home.path())?;
    Ok(())
}

fn saver(mut godot: Command, home: &Path) -> Command {
    godot.arg("--path").arg(workspace::project()).args(ARGUMENTS.split(' '));
    godot::isolate_saves(&mut godot, home);
    godot
}

/// Kills the game at a random moment after its first change. Returns the steps that it printed.
fn live_briefly(game: &mut Command) -> Result<Vec<u64>> {
    let (reader, writer) = io::pipe()?;
    let child = game.stdout(writer.try_clone()?).stderr(writer).start();
    game.stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = Some(KillOnDrop(child?));
    let mut steps = Vec::new();
    for line in process::lines(reader) {
        ensure!(!line.starts_with("fault: ") && log::problems(&line).is_empty(), "{line}");
        steps.extend(line.strip_prefix("step ").and_then(|step| step.parse::<u64>().ok()));
        if let Some(child) = child.take_if(|_| steps.len() > 1) {
            let life = RandomState::new().hash_one(()) % LONGEST_LIFE_MICROSECONDS;
            thread::sleep(Duration::from_micros(life));
            drop(child);
        }
    }
    ensure!(child.is_none(), "the game ended before it had saved");
    Ok(steps)
}

/// Where the save is, or would be but for a kill between two renames.
fn find_save(home: &Path) -> Result<PathBuf> {
    let is_a_copy = |file: &PathBuf| files::name(file).starts_with(SAVE);
    let copy = files::under(home)?.into_iter().find(is_a_copy).context("there is no save")?;
    Ok(copy.with_file_name(SAVE))
}

#[cfg(target_os = "linux")]
fn unwritable_disks(godot: &Godot, home: &Path) -> Result<()> {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let save = find_save(home)?;
    let folder = save.parent().context("the save has no folder")?;
    // Returns what the player is told.
    let write_once = |script: &str| -> Result<String> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{script} \"$@\""), "sh"]).arg(&godot.program);
        let mut game = saver(shell, home);
        let run = game.env("SAVER_WRITES_ONCE", "1").env("LANG", "C").watch(minutes(2), |_| ())?;
        let told = run.log.lines().find_map(|line| line.strip_prefix("told: "));
        Ok(told.with_context(|| format!("the game did not finish:\n{}", run.log))?.to_owned())
    };
    ensure!(write_once("exec")?.is_empty(), "the player was warned of a good disk");
    let before = files::read(&save)?;

    // Root writes anywhere, unless it gives up that right.
    let is_root = fs::metadata(folder)?.uid() == 0;
    let as_player = if is_root { "exec setpriv --bounding-set=-dac_override" } else { "exec" };
    let disks = [
        ("a disk that fills up", 0o755, "trap '' XFSZ; ulimit -f 1; exec"),
        ("a read-only folder", 0o555, as_player),
    ];
    for (disk, mode, script) in disks {
        fs::set_permissions(folder, fs::Permissions::from_mode(mode))?;
        let told = write_once(script);
        fs::set_permissions(folder, fs::Permissions::from_mode(0o755))?;
        ensure!(told?.contains("could not be saved"), "the player was not told of {disk}");
        ensure!(files::read(&save)? == before, "{disk} changed the save");
        println!("On {disk} the player is told, and the old save stands");
    }
    Ok(())
}
