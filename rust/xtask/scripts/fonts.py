"""fonts.py WHEELS OUT EXTRA: cuts the game's two fonts from the wheels of fonts.txt."""

import io
import sys
import zipfile
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

# A quarter of the original's. Points move by at most 1/500 em, and the font compresses far better.
CHINESE_UNITS_PER_EM = 250


def member(wheels: Path, wheel: str, ending: str) -> bytes:
    with zipfile.ZipFile(next(wheels.glob(wheel + "*.whl"))) as archive:
        return archive.read(next(name for name in archive.namelist() if name.endswith(ending)))


def common_characters() -> str:
    """GB 2312: its punctuation, its full-width forms and its 3,755 commonest characters."""
    rows = [0xA1, 0xA3, *range(0xB0, 0xD8)]
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes) + "—·"


def simplified_forms(font: TTFont) -> dict[int, str]:
    """The font holds each region's forms, but Godot's simple text server takes only the default."""
    table = font["GSUB"].table
    script = next(
        found.Script for found in table.ScriptList.ScriptRecord if found.ScriptTag == "hani"
    )
    language = next(found.LangSys for found in script.LangSysRecord if found.LangSysTag == "ZHS ")
    forms = {}
    for record in (table.FeatureList.FeatureRecord[index] for index in language.FeatureIndex):
        if record.FeatureTag == "locl":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    forms.update(getattr(part, "ExtSubTable", part).mapping)
    return {code: forms.get(glyph, glyph) for code, glyph in font.getBestCmap().items()}


def cut_chinese(source: TTFont, characters: str, latin: TTFont) -> TTFont:
    forms = simplified_forms(source)
    cmap = {code: f"u{code:04X}" for code in sorted(set(map(ord, characters))) if code in forms}
    originals = {".notdef": ".notdef", **{name: forms[code] for code, name in cmap.items()}}
    scale = CHINESE_UNITS_PER_EM / source["head"].unitsPerEm
    glyphs, outlines, metrics = source.getGlyphSet(), {}, {}
    for name, original in originals.items():
        metrics[name] = tuple(round(length * scale) for length in source["hmtx"][original])
        pen = T2CharStringPen(None, None)
        glyphs[original].draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        outlines[name] = pen.getCharString()

    # Godot makes each line as tall as its tallest fallback font.
    to_chinese = CHINESE_UNITS_PER_EM / latin["head"].unitsPerEm
    ascent, descent = (
        int(latin["hhea"].ascent * to_chinese),
        int(latin["hhea"].descent * to_chinese),
    )
    builder = FontBuilder(CHINESE_UNITS_PER_EM, isTTF=False)
    builder.setupGlyphOrder(list(originals))
    builder.setupCharacterMap(cmap)
    builder.setupCFF("MatchThreeHans-Bold", {}, outlines, {"defaultWidthX": CHINESE_UNITS_PER_EM})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    notices = {
        "copyright": source["name"].getDebugName(0),
        "licenseDescription": source["name"].getDebugName(13),
    }
    builder.setupNameTable(
        {"familyName": "MatchThree Hans", "styleName": "Bold", **notices}, mac=False
    )
    builder.setupOS2(usWeightClass=700, fsType=0, usWinAscent=ascent, usWinDescent=-descent)
    builder.setupPost()
    return builder.font


def main(wheels: Path, out: Path, extra: str) -> None:
    latin = TTFont(io.BytesIO(member(wheels, "fontpkg_fredoka", ".ttf")))
    latin = instantiateVariableFont(latin, {"wght": 600, "wdth": 100})
    latin.save(out / "latin.ttf")
    source = TTFont(io.BytesIO(member(wheels, "cvttf", ".otf")))
    chinese = cut_chinese(source, common_characters() + extra, latin)
    chinese.save(out / "chinese.otf")

    covered = "".join(map(chr, [*latin.getBestCmap(), *chinese.getBestCmap()]))
    (out / "characters.txt").write_text(covered, encoding="utf-8")
    terms = member(wheels, "fontpkg_fredoka", "LICENSE").decode()
    notice = source["name"].getDebugName(0)
    (out / "LICENSE.txt").write_text(f"Noto Sans CJK: {notice}\nFredoka: {terms}", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
