//! Writes each parser's samples into a folder of its name, under the folder that is given.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let top = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name a folder"))?);
    for parser in matchthree_fuzz::PARSERS {
        let folder = top.join(parser.name);
        fs::create_dir_all(&folder)?;
        for (number, sample) in (parser.samples)().iter().enumerate() {
            fs::write(folder.join(format!("sample-{number}")), sample)?;
        }
    }
    Ok(())
}
