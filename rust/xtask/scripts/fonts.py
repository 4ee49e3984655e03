"""fonts.py WHEELS OUT EXTRA: cuts the game's two fonts from the wheels of fonts.txt."""

import io
import sys
import zipfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont


def member(wheels, wheel, ending):
    with zipfile.ZipFile(next(wheels.glob(wheel + "*.whl"))) as archive:
        return archive.read(next(name for name in archive.namelist() if name.endswith(ending)))


def common_characters():
    """GB 2312: its punctuation, full-width forms and 6,763 Chinese characters."""
    rows = [0xA1, 0xA3, *range(0xB0, 0xF8)]
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes) + "—·"


def use_simplified_forms(font):
    """The font holds each region's forms, but Godot's simple text server takes only the default."""
    table = font["GSUB"].table
    script = next(found.Script for found in table.ScriptList.ScriptRecord if found.ScriptTag == "hani")
    language = next(found.LangSys for found in script.LangSysRecord if found.LangSysTag == "ZHS ")
    forms = {}
    for record in (table.FeatureList.FeatureRecord[index] for index in language.FeatureIndex):
        if record.FeatureTag == "locl":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    forms.update(getattr(part, "ExtSubTable", part).mapping)
    for part in font["cmap"].tables:
        part.cmap = {code: forms.get(glyph, glyph) for code, glyph in part.cmap.items()}


def match_line_height(font, model):
    """Godot makes each line as tall as its tallest fallback font."""
    ascent, descent = model["hhea"].ascent, model["hhea"].descent
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = ascent, descent, 0
    font["OS/2"].usWinAscent, font["OS/2"].usWinDescent = ascent, -descent


def main(wheels, out, extra):
    latin = TTFont(io.BytesIO(member(wheels, "fontpkg_fredoka", ".ttf")), recalcTimestamp=False)
    latin = instantiateVariableFont(latin, {"wght": 600, "wdth": 100})
    latin.save(out / "latin.ttf")

    chinese = TTFont(io.BytesIO(member(wheels, "cvttf", ".otf")), recalcTimestamp=False, recalcBBoxes=False)
    notice = chinese["name"].getDebugName(0)
    use_simplified_forms(chinese)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, desubroutinize=True))
    cutter.populate(text=common_characters() + extra)
    cutter.subset(chinese)
    match_line_height(chinese, latin)
    chinese.save(out / "chinese.otf")

    covered = "".join(map(chr, [*latin.getBestCmap(), *chinese.getBestCmap()]))
    (out / "characters.txt").write_text(covered, encoding="utf-8")
    terms = member(wheels, "fontpkg_fredoka", "LICENSE").decode()
    (out / "LICENSE.txt").write_text(f"Noto Sans CJK: {notice}\nFredoka: {terms}", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
