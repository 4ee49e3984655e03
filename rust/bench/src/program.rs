//! Runs the release build of `matchthree`, and asks the system what it cost.

use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;
use wait4::Wait4;

const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

pub struct Program(PathBuf);

pub struct Run {
    output: String,
    pub processor_seconds: f64,
    pub clock_seconds: f64,
    peak_bytes: u64,
}

impl Run {
    /// All that a playtest has played. The first release played no lost game on.
    pub fn moves(&self) -> f64 {
        let overtime = json_lines(&self.output).filter_map(|line| line["overtime_moves"].as_f64());
        self.total("moves") + overtime.sum::<f64>()
    }

    /// One of a playtest's counts, over all its levels.
    pub fn total(&self, key: &str) -> f64 {
        json_lines(&self.output).map(|line| line[key].as_f64().expect(key)).sum()
    }

    pub fn megabytes(&self) -> f64 {
        self.peak_bytes as f64 / 1e6
    }
}

impl Program {
    pub fn build() -> Self {
        Self::build_in(Path::new(FOLDER), None)
    }

    /// The program as it was at `commit`, which is unpacked and built beside this one.
    pub fn build_release(commit: &str) -> Self {
        let folder = env::current_exe().expect("its own path").with_file_name(commit);
        let archive = folder.with_extension("tar");
        fs::create_dir_all(&folder).expect("a folder for it");
        let mut git = Command::new("git");
        git.args(["archive", commit, "--output"])
            .arg(&archive)
            .current_dir(Path::new(FOLDER).join("../.."));
        for command in [&mut git, Command::new("tar").arg("-xf").arg(&archive).current_dir(&folder)]
        {
            assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
        }
        Self::build_in(&folder, Some(&folder.join("target")))
    }

    fn build_in(folder: &Path, target: Option<&Path>) -> Self {
        let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
        let arguments = "build --release --package matchthree-cli --message-format \
            json-render-diagnostics";
        let mut command = Command::new(cargo);
        command.args(arguments.split(' ')).current_dir(folder).stderr(Stdio::inherit());
        command.envs(target.map(|target| ("CARGO_TARGET_DIR", target)));
        let output = command.output().expect("cargo runs");
        assert!(output.status.success(), "matchthree could not be built");
        let path = json_lines(&String::from_utf8_lossy(&output.stdout))
            .find_map(|message| message["executable"].as_str().map(PathBuf::from));
        Self(path.expect("cargo names the program"))
    }

    /// Each of `levels` is a file or a folder, from `rust/bench/levels`.
    pub fn playtest(&self, levels: &[impl AsRef<Path>], bot: &str, games: u64, jobs: u32) -> Run {
        let mut command = Command::new(&self.0);
        let folder = Path::new(FOLDER).join("levels");
        command.arg("playtest").args(levels.iter().map(|level| folder.join(level)));
        command.args(["--json", "--bot", bot, "--games", &games.to_string()]);
        run(command.args(["--jobs", &jobs.to_string()]), 0)
    }

    /// Has `verb` read a file, and end with the exit status `code`.
    pub fn read(&self, verb: &str, file: &Path, code: i32) -> Run {
        run(Command::new(&self.0).arg(verb).arg(file), code)
    }
}

fn run(command: &mut Command, code: i32) -> Run {
    let start = Instant::now();
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().expect("matchthree starts");
    let output = read_to_string(child.stdout.take().expect("a pipe")).expect("text");
    let ended = child.wait4().expect("matchthree ends");
    assert_eq!(ended.status.code(), Some(code), "{command:?}");
    Run {
        output,
        processor_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        clock_seconds: start.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss,
    }
}

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).expect("a line of JSON"))
}
