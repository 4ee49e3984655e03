"""gallery.py FRAMES OUT: makes sheets, filmstrips and the README's pictures from rendered frames.

FRAMES has a folder of numbered PNG files for each picture to make.
"""

import shutil
import sys
from pathlib import Path

from PIL import Image, ImageDraw

SHEET_WIDTH = 2000
GAP = 6
LABEL_HEIGHT = 16
PAPER, INK = "#24124a", "#fff6df"
# Every third frame of a game at 60 Hz.
ANIMATION_MILLISECONDS = 50


def scaled(path: Path, height: int) -> Image.Image:
    picture = Image.open(path).convert("RGB")
    return picture.resize(
        (round(picture.width * height / picture.height), height), Image.Resampling.LANCZOS
    )


def sheet(files: list[Path], height: int) -> Image.Image:
    """Rows of pictures, each under its name."""
    pictures = [scaled(path, height) for path in files]
    across, down = pictures[0].width + GAP, height + LABEL_HEIGHT
    columns = min(len(pictures), SHEET_WIDTH // across)
    page = Image.new("RGB", (columns * across, -(-len(pictures) // columns) * down), PAPER)
    for index, picture in enumerate(pictures):
        x, y = index % columns * across, index // columns * down
        ImageDraw.Draw(page).text((x + 2, y + 2), files[index].stem, INK)
        page.paste(picture, (x, y + LABEL_HEIGHT))
    return page


def side_by_side(files: list[Path], height: int) -> Image.Image:
    pictures = [scaled(path, height) for path in files]
    across = pictures[0].width + GAP
    page = Image.new("RGB", (len(pictures) * across - GAP, height), "white")
    for index, picture in enumerate(pictures):
        page.paste(picture, (index * across, 0))
    return page


def animate(files: list[Path], path: Path) -> None:
    first, *rest = (scaled(file, 360) for file in files)
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=ANIMATION_MILLISECONDS,
        quality=40,
        minimize_size=True,
    )


def main(frames: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for folder in sorted(frames.iterdir()):
        files = sorted(folder.iterdir())
        if folder.name == "play":
            animate(files, out / "play.webp")
        elif folder.name == "modes":
            side_by_side(files, 480).save(out / "modes.jpg", quality=82, optimize=True)
        else:
            sheet(files, 400).save(out / f"{folder.name}.jpg", quality=88)
        if folder.name.startswith("screens"):
            shutil.rmtree(out / folder.name, ignore_errors=True)
            shutil.copytree(folder, out / folder.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
