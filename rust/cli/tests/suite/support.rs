use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const OPEN: &str = "moves = 5\npieces = '''\n. . . .\n. . . .\n. . . .\n. . . .\n'''\n";

/// A scratch folder for the program to run in.
pub struct Folder(TempDir);

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_matchthree"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    /// With a closed pipe for its output.
    pub fn run_unread(&self, arguments: &[&str]) -> Outcome {
        let (_, writer) = std::io::pipe().unwrap();
        Outcome::of(self.command(arguments).stdout(writer))
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: status.code().unwrap(), stdout, stderr }
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!((self.code, &*self.stderr), (0, ""));
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_fails_with(&self, text: &str) {
        assert!(
            self.code == 1 && self.stderr.contains(text),
            "exit {}:\n{}",
            self.code,
            self.stderr
        );
    }
}
