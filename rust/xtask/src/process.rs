//! Running other programs. Standard output is kept for results: all chatter goes to standard error.

use std::env;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::files;

/// How a watched program ended, and all that it printed on either stream.
#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub log: String,
}

pub trait Run {
    /// Starts the program.
    fn start(&mut self) -> Result<Child>;
    /// Runs to a successful end, showing the output.
    fn run(&mut self) -> Result<()>;
    /// Runs to a successful end and returns the standard output.
    fn read(&mut self) -> Result<String>;
    /// Runs to a successful end, showing the output only on failure.
    fn run_quietly(&mut self) -> Result<()>;
    /// Runs to any end, passing each line to `on_line`, and kills the program after `limit`.
    fn watch(&mut self, limit: Duration, on_line: impl FnMut(&str)) -> Result<Finished>;
}

impl Run for Command {
    fn start(&mut self) -> Result<Child> {
        self.spawn().with_context(|| format!("cannot run {}", self.get_program().display()))
    }

    fn run(&mut self) -> Result<()> {
        let status = self.stdout(io::stderr()).start()?.wait()?;
        ensure!(status.success(), "{} failed ({status})", name(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdout(Stdio::piped()).start()?.wait_with_output()?;
        ensure!(output.status.success(), "{} failed ({})", name(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn run_quietly(&mut self) -> Result<()> {
        let Finished { status, log } = self.watch(minutes(30), |_| ())?;
        ensure!(status.success(), "{} failed ({status}):\n{log}", name(self));
        Ok(())
    }

    fn watch(&mut self, limit: Duration, mut on_line: impl FnMut(&str)) -> Result<Finished> {
        let (reader, writer) = io::pipe()?;
        let child = self.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).start();
        // The pipe only ends once the command has let go of its copies.
        self.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = KillOnDrop(child?);
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || lines(reader).try_for_each(|line| sender.send(line)));

        let (started, pause) = (Instant::now(), Duration::from_millis(100));
        let mut log = String::new();
        while started.elapsed() < limit {
            // Asked first, so that the last lines of a program that has ended are still read.
            let ended = child.0.try_wait()?;
            match (receiver.recv_timeout(pause), ended) {
                (Ok(line), _) => {
                    on_line(&line);
                    log.push_str(&line);
                    log.push('\n');
                }
                (Err(_), Some(status)) => return Ok(Finished { status, log }),
                (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(pause / 10),
                (Err(RecvTimeoutError::Timeout), None) => {}
            }
        }
        let last: Vec<_> = log.lines().rev().take(20).collect();
        let last: Vec<_> = last.into_iter().rev().collect();
        bail!(
            "{} was stopped after {} s. Its last lines:\n{}",
            name(self),
            limit.as_secs(),
            last.join("\n")
        )
    }
}

/// A program that does not outlive its owner.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        // Both fail only for a program that has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub const fn minutes(count: u64) -> Duration {
    Duration::from_secs(count * 60)
}

/// The lines of a stream in any encoding, without their endings.
pub fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    BufReader::new(stream)
        .split(b'\n')
        .map_while(Result::ok)
        .map(|line| String::from_utf8_lossy(&line).trim_end_matches('\r').to_owned())
}

/// Looks for a program on PATH.
pub fn which(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{program}{end}"))))
        .find(|path| path.is_file())
}

/// Finds a program on PATH, or says how to get it.
pub fn require(program: &str, how_to_get: &str) -> Result<PathBuf> {
    which(program).with_context(|| format!("`{program}` is not on PATH: {how_to_get}"))
}

/// Puts `folder` at the front of the command's PATH.
pub fn prepend_path(command: &mut Command, folder: &Path) -> Result<()> {
    let set = command.get_envs().find(|(name, _)| *name == "PATH").and_then(|(_, value)| value);
    let old = set.map(Into::into).or_else(|| env::var_os("PATH")).unwrap_or_default();
    command
        .env("PATH", env::join_paths([folder.into()].into_iter().chain(env::split_paths(&old)))?);
    Ok(())
}

fn name(command: &Command) -> String {
    files::name(Path::new(command.get_program()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]);
        shell
    }

    #[test]
    fn both_streams_are_logged_in_order() {
        let finished = shell("echo a; echo b >&2; printf c; exit 3").watch(minutes(1), |_| ());
        let Finished { status, log } = finished.unwrap();
        assert_eq!((status.code(), log.as_str()), (Some(3), "a\nb\nc\n"));
    }

    #[test]
    fn a_hung_program_is_stopped_whether_silent_or_not() {
        for script in ["exec sleep 600", "while :; do echo again; sleep 0.01; done"] {
            let error = shell(script).watch(Duration::from_millis(50), |_| ()).unwrap_err();
            assert!(error.to_string().contains("sh was stopped"), "{error}");
        }
    }
}
