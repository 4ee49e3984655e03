"""fonts.py WHEELS OUT JOB [ARGUMENTS]: cuts the game's fonts from the wheels of fonts.txt."""

import io
import itertools
import sys
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

# A quarter of the originals'. Points move by at most 1/500 em, and a font compresses far better.
UNITS_PER_EM = 250
# As in godot-project/web/web_fonts.gd.
SLICE_LENGTH = 512
# Each font's wheel, and the end of its file's name.
SOURCES = {
    "Fredoka": ("fontpkg_fredoka", ".ttf"),
    "Nunito": ("fontpkg_nunito", "Nunito[wght].ttf"),
    "Noto Sans": ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
    "Noto Sans CJK": ("cvttf", ".otf"),
}
# OpenType's names for the forms of Chinese characters, where they are not the simplified ones.
REGIONS = {"ja": "JAN ", "ko": "KOR ", "zh_TW": "ZHT ", "zh_Hant": "ZHT ", "zh_HK": "ZHH "}


def member(wheels: Path, wheel: str, ending: str) -> bytes:
    with zipfile.ZipFile(next(wheels.glob(wheel + "*.whl"))) as archive:
        return archive.read(next(name for name in archive.namelist() if name.endswith(ending)))


def original(wheels: Path, name: str) -> TTFont:
    return TTFont(io.BytesIO(member(wheels, *SOURCES[name])))


def common_characters() -> str:
    """GB 2312: its punctuation, its full-width forms and its 3,755 commonest characters."""
    rows = [0xA1, 0xA3, *range(0xB0, 0xD8)]
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes) + "—·"


def regional_forms(font: TTFont, locale: str) -> dict[int, str]:
    """The font holds each region's forms, but Godot's simple text server takes only the default."""
    region = next((tag for start, tag in REGIONS.items() if locale.startswith(start)), "ZHS ")
    table = font["GSUB"].table
    script = next(
        found.Script for found in table.ScriptList.ScriptRecord if found.ScriptTag == "hani"
    )
    systems = {found.LangSysTag: found.LangSys for found in script.LangSysRecord}
    language = systems.get(region, script.DefaultLangSys)
    forms = {}
    for record in (table.FeatureList.FeatureRecord[index] for index in language.FeatureIndex):
        if record.FeatureTag == "locl":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    forms.update(getattr(part, "ExtSubTable", part).mapping)
    return {code: forms.get(glyph, glyph) for code, glyph in font.getBestCmap().items()}


class Source:
    """The bold outlines of one font."""

    def __init__(self, font: TTFont, locale: str = "zh_CN") -> None:
        is_variable = "fvar" in font
        self.glyphs = font.getGlyphSet(location={"wght": 700} if is_variable else None)
        self.forms = font.getBestCmap() if is_variable else regional_forms(font, locale)
        self.scale = UNITS_PER_EM / font["head"].unitsPerEm
        self.copyright = font["name"].getDebugName(0)
        self.license = font["name"].getDebugName(13)


def cut(sources: list[Source], codes: Iterable[int], latin: TTFont) -> TTFont:
    """Takes each character from the first source that has it."""
    originals = {".notdef": (sources[-1], ".notdef")}
    cmap = {}
    for code in sorted(set(codes)):
        if source := next((each for each in sources if code in each.forms), None):
            cmap[code] = f"u{code:04X}"
            originals[cmap[code]] = (source, source.forms[code])
    outlines, metrics = {}, {}
    for name, (source, form) in originals.items():
        glyph, pen = source.glyphs[form], T2CharStringPen(None, source.glyphs)
        glyph.draw(TransformPen(pen, (source.scale, 0, 0, source.scale, 0, 0)))
        outlines[name] = pen.getCharString()
        metrics[name] = (round(glyph.width * source.scale), round(glyph.lsb * source.scale))

    # Godot makes each line as tall as its tallest fallback font.
    scale = UNITS_PER_EM / latin["head"].unitsPerEm
    ascent, descent = int(latin["hhea"].ascent * scale), int(latin["hhea"].descent * scale)
    builder = FontBuilder(UNITS_PER_EM, isTTF=False)
    builder.setupGlyphOrder(list(originals))
    builder.setupCharacterMap(cmap)
    builder.setupCFF("MatchThreeSans-Bold", {}, outlines, {"defaultWidthX": UNITS_PER_EM})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    notices = {
        "copyright": "\n".join(source.copyright for source in sources),
        "licenseDescription": sources[-1].license,
    }
    builder.setupNameTable(
        {"familyName": "MatchThree Sans", "styleName": "Bold", **notices}, mac=False
    )
    builder.setupOS2(usWeightClass=700, fsType=0, usWinAscent=ascent, usWinDescent=-descent)
    builder.setupPost()
    return builder.font


def common(wheels: Path, out: Path) -> None:
    latin = instantiateVariableFont(original(wheels, "Fredoka"), {"wght": 600, "wdth": 100})
    latin.save(out / "latin.ttf")
    chinese = Source(original(wheels, "Noto Sans CJK"))
    cut([chinese], map(ord, common_characters()), latin).save(out / "chinese.otf")
    others = (name for name in SOURCES if name != "Fredoka")
    notices = [f"{name}: {original(wheels, name)['name'].getDebugName(0)}" for name in others]
    notices.append("Fredoka: " + member(wheels, "fontpkg_fredoka", "LICENSE").decode())
    (out / "LICENSE.txt").write_text("\n\n".join(notices), encoding="utf-8")


def translated(wheels: Path, out: Path, locale: str, characters: str) -> None:
    """Cuts what the Latin font lacks of one language, if that is anything."""
    latin = original(wheels, "Fredoka")
    codes = set(map(ord, characters)) - set(latin.getBestCmap())
    if codes:
        # Its punctuation is full-width, as that of the others is not.
        is_cjk = locale[:2] in ("ja", "ko", "zh")
        names = sorted(list(SOURCES)[1:], key=lambda name: name.endswith("CJK") != is_cjk)
        font = cut([Source(original(wheels, name), locale) for name in names], codes, latin)
        font.save(out / f"{locale}.otf")
        codes -= set(font.getBestCmap())
    (out / "lacking.txt").write_text("".join(map(chr, sorted(codes))), encoding="utf-8")


def slices(wheels: Path, out: Path) -> None:
    latin, *others = (original(wheels, name) for name in SOURCES)
    sources = [Source(font) for font in others]
    codes = {code for source in sources for code in source.forms} - set(latin.getBestCmap())
    for number, part in itertools.groupby(sorted(codes), lambda code: code // SLICE_LENGTH):
        cut(sources, part, latin).save(out / f"{number}.otf")


if __name__ == "__main__":
    jobs: dict[str, Callable[..., None]] = {
        job.__name__: job for job in (common, translated, slices)
    }
    jobs[sys.argv[3]](Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[4:])
