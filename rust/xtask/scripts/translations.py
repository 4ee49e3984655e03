"""translations.py FOLDER JOB: works on the .po files beside the template in FOLDER."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import polib

TEMPLATE = "matchthree.pot"
PAGE = "web/shell.html"


def read(path: Path) -> polib.POFile:
    try:
        return polib.pofile(path.read_text(encoding="utf-8-sig"), encoding="utf-8", wrapwidth=0)
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"{path}: {error}")


def merge(folder: Path) -> None:
    """A translation whose text has gone is kept at the end of its file, as a comment."""
    template = read(folder / TEMPLATE)
    order = {entry.msgid: index for index, entry in enumerate(template)}
    for path in sorted(folder.glob("*.po")):
        catalog = read(path)
        catalog.merge(template)
        catalog.sort(key=lambda entry: order.get(entry.msgid, len(order)))
        forms = catalog.metadata.get("Plural-Forms", "nplurals=2").split(";")[0].split("=")[-1]
        for entry in catalog:
            # They are in the template, and would change every file when a script moves.
            entry.occurrences = []
            if entry.msgid_plural:
                entry.msgstr_plural = {n: entry.msgstr_plural.get(n, "") for n in range(int(forms))}
        path.write_bytes(str(catalog).encode())
        print(f"{path.name}: {len(catalog.translated_entries())} of {len(template)} texts")


def page(folder: Path) -> None:
    """Prints the texts that the Web's page shows before the game has loaded."""
    ids = {entry.msgid for entry in read(folder / TEMPLATE) if PAGE in dict(entry.occurrences)}
    texts = {
        path.stem: {
            it.msgid: it.msgstr for it in read(path).translated_entries() if it.msgid in ids
        }
        for path in sorted(folder.glob("*.po"))
    }
    # It goes inside a script element.
    print(json.dumps(texts).replace("<", "\\u003c"))


if __name__ == "__main__":
    jobs: dict[str, Callable[[Path], None]] = {job.__name__: job for job in (merge, page)}
    jobs[sys.argv[2]](Path(sys.argv[1]))
