"""Buildings in perspective, as planes of light and shade that are decorated in metres."""

from dataclasses import dataclass
from random import Random

import numpy as np
import skia
from scipy.spatial import ConvexHull

from ..paths import disc, polyline, slab, union
from ..press.curves import Floats
from ..sheet import Sheet, mix
from .brush import edge, shape, spray, taper, together, wash
from .camera import Camera, heading
from .light import Light, unit

UP = np.array([0.0, 1, 0])


@dataclass(frozen=True, eq=False)
class Site:
    """Where and in what light things are built."""

    sheet: Sheet
    camera: Camera
    light: Light

    def shadow(self, corners: Floats, alpha: float = 0.55) -> None:
        """The shadow on the ground of a convex body."""
        flat = self.light.cast(corners)
        self.sheet.fill(self.camera.polygon(flat[ConvexHull(flat[:, ::2]).vertices]), self.light.dark, alpha)


@dataclass(frozen=True, eq=False)
class Wall:
    """A plane. Drawings on it run rightwards and upwards from its corner, as seen from outside."""

    site: Site
    corner: Floats
    across: Floats
    up: Floats

    @property
    def normal(self) -> Floats:
        return np.cross(self.up, self.across)

    @property
    def seen(self) -> bool:
        return bool(self.normal @ (UP * self.site.camera.height - self.corner) > 0)

    def path(self, drawing: skia.Path, out: float = 0) -> skia.Path:
        """The drawing as it falls on the sheet, `out` metres proud of the wall."""
        if not self.seen:
            return skia.Path()
        return self.site.camera.onto(drawing, self.corner + self.normal * out, self.across, self.up)

    def fill(self, drawing: skia.Path, colour: str, out: float = 0, alpha: float = 1) -> None:
        """Paint in a local colour, which the light then alters."""
        self.site.sheet.fill(self.path(drawing, out), self.site.light.on(colour, self.normal), alpha)

    def face(self, drawing: skia.Path, colour: str, course: float = 0, brick: float = 0.5) -> None:
        """The wall itself, weathered towards its foot, with a scatter of bricks or tiles `course` high."""
        if not self.seen:
            return
        sheet, light, box, chance = self.site.sheet, self.site.light, drawing.getBounds(), Random(3)
        self.fill(drawing, colour)
        seen = self.path(drawing).getBounds()
        dim = mix(light.shaded(colour), light.dark, 0.3)
        wash(sheet, self.path(drawing), dim, (0, seen.bottom()), (0, seen.top()), 0.45)
        with sheet.inside(self.path(drawing)):
            for ink in (light.dark, light.warm) if course else ():
                bricks = []
                for _ in range(int(box.width() * box.height() / course / brick / 9)):
                    u = chance.uniform(box.left(), box.right())
                    v = box.top() + chance.randrange(int(box.height() / course) + 1) * course
                    bricks.append(slab(u, v, u + brick * chance.uniform(0.7, 1.6), v + course * 0.6))
                self.fill(together(bricks), ink, alpha=0.2)

    def window(
        self, u: float, v: float, wide: float, tall: float, glow: str | None = None, frame: str = "#fff6e0"
    ) -> skia.Path:
        """A window with the middle of its sill at u, v. Returns the opening on the sheet."""
        sheet, light = self.site.sheet, self.site.light
        left, right = u - wide / 2, u + wide / 2
        opening = self.path(slab(left, v, right, v + tall))
        self.fill(slab(left - 0.08, v - 0.04, right + 0.08, v + tall + 0.08), frame)
        sheet.fill(opening, glow or light.dark)
        with sheet.inside(opening):
            if not glow:
                shine = polyline(
                    [(left, v), (left, v + tall * 0.4), (right, v + tall * 1.2), (right, v + tall * 0.7)]
                )
                sheet.fill(self.path(shine), light.cool, 0.45)
            panes, rows = max(2, round(wide / 0.42)), max(2, round(tall / 0.48))
            bars = [
                slab(x - 0.022, v, x + 0.022, v + tall) for x in np.linspace(left, right, panes + 1)[1:-1]
            ]
            bars += [
                slab(left, y - 0.018, right, y + 0.018) for y in np.linspace(v, v + tall, rows + 1)[1:-1]
            ]
            self.fill(together(bars), light.dark if glow else frame, -0.04)
        sheet.fill(self.path(slab(left - 0.12, v - 0.24, right + 0.12, v - 0.08)), light.dark, 0.4)
        self.fill(slab(left - 0.16, v - 0.12, right + 0.16, v - 0.02), frame, 0.08)
        return opening

    def arch(self, u: float, wide: float, tall: float, colour: str, surround: str = "#fff6e0") -> None:
        """A round-headed door."""
        self.fill(archway(u, wide + 0.3, tall + 0.15), surround)
        self.fill(archway(u, wide, tall), colour)
        edge(
            self.site.sheet,
            self.path(archway(u, wide, tall)),
            self.site.light.dark,
            self.site.light.side * 3,
            -4,
            alpha=0.6,
        )


def archway(u: float, wide: float, tall: float) -> skia.Path:
    return union(slab(u - wide / 2, 0, u + wide / 2, tall - wide / 2), disc(u, tall - wide / 2, wide / 2))


class Block:
    """Four walls and a roof whose ridge runs along the front. Draw the farther blocks of a house first.

    `corner` is the foot of the front's left end, and `turn` the `heading` from there along the front.
    `walls` are the front, right, back and left.
    """

    def __init__(
        self, site: Site, corner: Floats, turn: float, wide: float, deep: float, tall: float
    ) -> None:
        self.site, self.wide, self.deep, self.tall = site, wide, deep, tall
        self.along, self.back = heading(turn), heading(turn - 90)
        self.feet = corner + np.array([(0, 0), (wide, 0), (wide, deep), (0, deep)]) @ [self.along, self.back]
        ways = (self.along, self.back, -self.along, -self.back)
        self.walls = [Wall(site, foot, way, UP) for foot, way in zip(self.feet, ways, strict=True)]

    def point(self, along: float, back: float, up: float) -> Floats:
        return np.asarray(self.feet[0] + self.along * along + self.back * back + UP * up)

    def shadow(self, rise: float = 0) -> None:
        ridge = [self.point(u, self.deep / 2, self.tall + rise) for u in (0, self.wide)]
        self.site.shadow(np.vstack([self.feet, self.feet + UP * self.tall, ridge]))

    def build(self, colour: str, gable: float = 0, course: float = 0) -> None:
        """The walls. The two ends rise to a point `gable` above the eaves."""
        for i, wall in enumerate(self.walls):
            wide, peak = (self.deep, gable) if i % 2 else (self.wide, 0)
            outline = [(0, 0), (wide, 0), (wide, self.tall), (wide / 2, self.tall + peak), (0, self.tall)]
            wall.face(polyline(outline), colour, course)
        lid = Wall(self.site, self.point(0, 0, self.tall), self.along, self.back)
        lid.fill(slab(0, 0, self.wide, self.deep), colour)

    def roof(
        self, colour: str, rise: float, hip: float = 0, eaves: float = 0.35, course: float = 0.25
    ) -> None:
        """A pitched roof, with its ends sloped in by `hip`."""
        sheet, light = self.site.sheet, self.site.light
        drop = eaves * rise / (self.deep / 2)
        slopes = []
        for i, wall in enumerate(self.walls):
            wide, run, inset = (self.deep, hip, self.deep / 2) if i % 2 else (self.wide, self.deep / 2, hip)
            if not run:
                continue
            sheet.fill(wall.path(slab(0, self.tall - drop - 0.45, wide, self.tall)), light.dark, 0.5)
            climb = UP * (rise + drop) - wall.normal * (run + eaves)
            length = float(np.linalg.norm(climb))
            start = wall.corner + UP * (self.tall - drop) + wall.normal * eaves
            top = inset if hip else -eaves
            outline = polyline([(-eaves, 0), (wide + eaves, 0), (wide - top, length), (top, length)])
            slopes.append((Wall(self.site, start, wall.across, unit(climb)), outline))
        for slope, outline in sorted(slopes, key=lambda pair: pair[0].seen):
            if hip and not slope.seen:
                continue  # its eaves would show through the walls
            whole = self.site.camera.onto(outline, slope.corner, slope.across, slope.up)
            sheet.line(whole, light.dark, 0.1 * self.site.camera.focal / slope.corner[2])
            if not hip and not slope.seen:
                sheet.fill(
                    self.site.camera.onto(_verges(outline, eaves), slope.corner, slope.across, slope.up),
                    light.dark,
                )
            slope.face(outline, colour, course, 0.6)

    def chimney(self, along: float, back: float, foot: float, top: float, colour: str) -> Floats:
        """A stack with two pots, between two heights. Returns where the smoke comes out."""
        turn = float(np.degrees(np.arctan2(self.along[0], self.along[2])))
        for u in (-0.24, 0.24):
            turret(self.site, self.point(along + u, back, top), [(0.15, 0), (0.11, 0.55)], colour)
        for out, low, high in ((0, foot, top - 0.2), (0.08, top - 0.2, top)):
            corner = self.point(along - 0.5 - out, back - 0.35 - out, low)
            Block(self.site, corner, turn, 1 + 2 * out, 0.7 + 2 * out, high - low).build(colour)
        return self.point(along, back, top + 0.55)


def _verges(slope: skia.Path, eaves: float) -> skia.Path:
    """The two ends of a roof that overhang its gables."""
    box = slope.getBounds()
    return together(slab(u, 0, u + eaves, box.bottom()) for u in (box.left(), box.right() - eaves))


def turret(
    site: Site, foot: Floats, profile: list[tuple[float, float]], colour: str, course: float = 0
) -> skia.Path:
    """A round tower, cone or dome from (radius, height) pairs, for kilns, mills and lighthouses."""
    sheet, camera, light = site.sheet, site.camera, site.light
    turns = np.linspace(0, 2 * np.pi, 48)
    hoop = np.c_[np.sin(turns), 0 * turns, np.cos(turns)]
    seen = camera.project(np.vstack([foot + hoop * radius + UP * y for radius, y in profile]))
    body = shape(seen[ConvexHull(seen).vertices])
    radii, levels = np.array(profile).T
    sheet.fill(body, light.shaded(colour))

    def lune(spread: float) -> skia.Path:
        """The part of the near side within `spread` degrees of the light."""
        bearing = abs(np.degrees(np.arctan2(light.towards[0], light.towards[2])))
        way = heading(light.side * (bearing + spread))
        line = camera.project(foot + radii[:, None] * way + levels[:, None] * UP)
        line = np.vstack([line[0] + (0, 40), line, line[-1] - (0, 40)])
        return shape(np.vstack([line, line[::-1] + np.array([light.side * 400, 0])]))

    size = camera.focal / foot[2]
    with sheet.inside(body):
        sheet.fill(lune(72), light.half(colour))
        spray(sheet, lune(44), light.lit(colour), 1, radii.max() * size * 0.12)
        chance = Random(1)
        for y in np.arange(levels[0] + course, levels[-1], course) if course else ():
            ring = camera.project(foot + hoop * np.interp(y, levels, radii) + UP * y)
            for start in (chance.randrange(11, 34) for _ in range(3)):
                sheet.fill(taper(ring[start : start + 5], course * size * 0.4), light.dark, 0.24)
        if light.rim:
            edge(sheet, body, light.rim, -light.side * size * 0.12, 0, size * 0.1, 0.5)
    return body


def viaduct(wall: Wall, spans: int, span: float, tall: float, colour: str, thick: float = 4) -> None:
    """Arches along a wall, with the insides of the piers showing."""
    sheet, light = wall.site.sheet, wall.site.light
    face = slab(0, 0, spans * span, tall)
    for i in range(spans):
        face = skia.Op(
            face, archway((i + 0.5) * span, span * 0.76, tall - span * 0.24), skia.kDifference_PathOp
        )
    inner = light.on(colour, wall.across * -np.sign(wall.across[2]))
    if inner == light.on(colour, wall.normal):
        inner = mix(inner, light.dark, 0.5)
    for depth in np.linspace(thick, 0, 40):
        sheet.fill(wall.path(face, -depth), mix(inner, light.dark, 0.25 * (1 - depth / thick)))
    wall.face(face, colour, span / 26, span / 12)
    sheet.fill(wall.path(slab(0, tall - span * 0.15, spans * span, tall - span * 0.1)), light.dark, 0.45)
    wall.fill(
        slab(0, tall - span * 0.11, spans * span, tall - span * 0.08), mix(colour, light.warm, 0.6), 0.2
    )
