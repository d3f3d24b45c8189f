"""Made-up looks for a board, and the wear that a screenshot suffers on its way."""

import colorsys
import io
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import glyphs
from glyphs import Colour, Pen
from PIL import Image, ImageChops, ImageDraw

CUSTOMARY: list[Colour] = [(90, 90, 90), (0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0), (0, 128, 128), (0, 0, 0), (128, 128, 128)]  # fmt: skip
STYLES = ("bevel", "bevel", "bevel", "gaps", "lines", "chequer", "shaded")


def luma(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def lighter(colour: Colour, by: float) -> Colour:
    red, green, blue = (min(max(round(part + by), 0), 255) for part in colour)
    return red, green, blue


def any_colour(random: Random, saturation: float, darkest: float, lightest: float) -> Colour:
    parts = colorsys.hls_to_rgb(random.random(), random.uniform(darkest, lightest), saturation)
    red, green, blue = (round(255 * part) for part in parts)
    return red, green, blue


def legible_on(ground: Colour, random: Random, wanted: Colour | None = None) -> Colour:
    while wanted is None or abs(luma(wanted) - luma(ground)) < 45:
        wanted = any_colour(random, random.choice([0, 0.6, 1]), 0.02, 0.95)
    return wanted


@dataclass
class Skin:
    style: str
    side: int
    hidden: Colour
    opened: Colour
    line: Colour
    rim: float
    relief: float
    inks: list[Colour]
    pen: Pen
    #: Its glyphs have no smoothed edges.
    is_jagged: bool
    #: How hidden cells are filled: "plain", "dither" or "mottle".
    texture: str
    seed: int

    @staticmethod
    def random(random: Random, families: tuple[str, ...]) -> "Skin":
        style, is_dark = random.choice(STYLES), random.random() < 0.3
        saturation = random.choice([0, 0, 0.15, 0.5])
        opened = any_colour(random, saturation, *((0.12, 0.3) if is_dark else (0.7, 0.92)))
        if style == "bevel":
            hidden = lighter(opened, random.choice([0, 0, 12, 20]))
        else:
            hidden = any_colour(random, random.choice([0, 0.5]), 0.42, 0.55)
        line = lighter(opened, random.choice([-30, 30] if is_dark else [-64, -40]))
        if style == "gaps":
            line = lighter(opened, -22 if is_dark else 22)
        one_ink = legible_on(opened, random)
        palettes: list[Sequence[Colour | None]] = [CUSTOMARY, CUSTOMARY, [None] * 9, [one_ink] * 9]
        palette = random.choice(palettes)
        inks = [legible_on(opened, random, ink) for ink in palette]
        pen = Pen.random(random, families)
        # Digits under 7 pixels high are past reading.
        side = max(random.choice([16, 16, 20, 24, 32, 48, 64]), round(7 / pen.height))
        is_jagged = pen.font is None and side * pen.height >= 9 and random.random() < 0.5
        rim, relief = random.uniform(0.05, 0.14), random.uniform(35, 90)
        return Skin(
            style,
            side,
            hidden,
            opened,
            line,
            rim,
            relief,
            inks,
            pen,
            is_jagged,
            random.choice(["plain"] * 12 + ["dither", "mottle"]),
            random.getrandbits(32),
        )

    def glyph(self, symbol: str) -> Image.Image | None:
        """The drawing for a symbol of the plain notation."""
        random = Random(self.seed)
        if symbol.isdigit():
            digit = self.pen.write(symbol, self.inks[int(symbol)])
            return (
                glyphs.shadowed(digit, lighter(self.opened, -50))
                if random.random() < 0.1
                else digit
            )
        icon = self.icon(symbol, random)
        return icon and glyphs.zoomed(icon, min(0.25 + 1.35 * self.pen.height, 1.12))

    def icon(self, symbol: str, random: Random) -> Image.Image | None:
        if symbol == "F":
            cloth = legible_on(
                self.hidden, random, random.choice([(255, 0, 0), (230, 50, 10), None])
            )
            pole = random.choice([cloth, legible_on(self.hidden, random, (0, 0, 0))])
            # Red is told from the ground by its hue as well.
            if random.random() < 0.5 and self.hidden[0] < self.hidden[1] + 20:
                cloth = (240, 20, 10)
            if random.random() < 0.06:
                plate = legible_on(self.hidden, random, (215, 215, 215))
                flag = glyphs.flag(random, (240, 20, 10), legible_on(plate, random, (0, 0, 0)))
                return glyphs.on_plate(flag, plate, random)
            return glyphs.flag(random, cloth, pole)
        if symbol == "*":
            return glyphs.mine(random, legible_on(self.opened, random, (0, 0, 0)))
        return None

    def tile(self, is_hidden: bool, is_odd: bool, glyph: Image.Image | None) -> Image.Image:
        side, ground = self.side, self.hidden if is_hidden else self.opened
        tile = Image.new(
            "RGB", (side, side), lighter(ground, -9 * (self.style == "chequer" and is_odd))
        )
        if is_hidden and self.texture != "plain":
            tile = self.textured(ground)
        draw, rim, last = ImageDraw.Draw(tile), max(round(self.rim * side), 1), side - 1
        if self.style == "bevel" and is_hidden:
            face = tile.copy()
            draw.polygon([(0, 0), (last, 0), (0, last)], lighter(ground, self.relief))
            draw.polygon([(last, last), (last, 0), (0, last)], lighter(ground, -self.relief))
            tile.paste(face.crop((rim, rim, side - rim, side - rim)), (rim, rim))
        elif self.style == "gaps":
            gap = max(round(rim * 0.7), 1)
            draw.rectangle((0, 0, side, side), self.line)
            draw.rounded_rectangle((gap, gap, last - gap, last - gap), rim, ground)
        elif self.style != "chequer":
            if self.style == "shaded":
                shade = (
                    Image.linear_gradient("L")
                    .rotate(30, Image.Resampling.NEAREST)
                    .crop((60, 60, 196, 196))
                    .resize(tile.size)
                )
                depth = self.relief / (200 if is_hidden else 700)
                tile = ImageChops.subtract(
                    tile, shade.point(lambda v: v * depth).convert("RGB"), offset=round(128 * depth)
                )
                draw = ImageDraw.Draw(tile)
            draw.line([(0, last), (0, 0), (last, 0)], self.line, 1 + 2 * (side >= 32))
        if glyph:
            glyph = glyph.resize(
                tile.size, Image.Resampling.NEAREST if self.is_jagged else Image.Resampling.BOX
            )
            tile.paste(glyph, mask=glyph)
        return tile

    def textured(self, ground: Colour) -> Image.Image:
        size, random = (self.side, self.side), Random(self.seed)
        if self.texture == "mottle":
            noise = Image.frombytes("L", (8, 8), random.randbytes(64))
            mask, depth = noise.resize(size, Image.Resampling.BICUBIC), random.uniform(6, 22)
        else:
            dots = bytes(255 * ((x + y) % 2) for y in range(self.side) for x in range(self.side))
            mask, depth = Image.frombytes("L", size, dots), random.uniform(50, 160)
        light, dark = (Image.new("RGB", size, lighter(ground, by)) for by in (depth, -depth))
        return Image.composite(light, dark, mask)

    def board(self, rows: Sequence[str]) -> Image.Image:
        picture = Image.new("RGB", (len(rows[0]) * self.side, len(rows) * self.side))
        tiles = {
            (symbol, odd): self.tile(symbol in "?F", odd, self.glyph(symbol))
            for symbol in set("".join(rows))
            for odd in (False, True)
        }
        for y, row in enumerate(rows):
            for x, symbol in enumerate(row):
                picture.paste(tiles[symbol, (x + y) % 2 == 1], (x * self.side, y * self.side))
        return picture

    def smallest_pitch(self) -> float:
        return max(14, 7 / self.pen.height)


def worn(picture: Image.Image, zoom: float, quality: int | None, random: Random) -> bytes:
    """The file of the picture at this zoom: a JPEG of this quality, or else a PNG."""
    filters = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]
    chosen = random.choice(filters + [Image.Resampling.NEAREST] * (zoom > 1))
    picture = picture.convert("RGB").resize(
        (round(picture.width * zoom), round(picture.height * zoom)), chosen
    )
    file = io.BytesIO()
    if quality:
        picture.save(file, "JPEG", quality=quality)
    else:
        picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
