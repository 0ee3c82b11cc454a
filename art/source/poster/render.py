"""Printing solids as a poster artist would: a flat shadow, a sprayed half-tone, a flat light, no outline."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from ..press.colours import rgb
from ..press.curves import Floats
from ..sheet import Sheet
from .brush import grain, lay
from .camera import Camera
from .light import Light, unit
from .raster import rasterise, slopes, twice_area
from .solids import Faces, Solid, Stuff

_FINE = 1.5  # samples across a pixel
_SHADOW_MAP = 800


def _ease(value: Floats, start: float, end: float) -> Floats:
    share = ((value - start) / (end - start)).clip(0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _blend(colour: Floats, other: Floats, share: Floats) -> Floats:
    return np.asarray(colour + (other - colour) * share[:, None])


def _merged(solids: Sequence[Solid]) -> tuple[Floats, Faces, Floats]:
    starts = np.cumsum([0, *(len(solid.points) for solid in solids)])
    faces = np.vstack([solid.faces + start for solid, start in zip(solids, starts, strict=False)])
    keep = np.concatenate([np.ones(len(s.points)) if s.keep is None else s.keep for s in solids])
    return np.vstack([solid.points for solid in solids]), faces, keep[faces]


def _normals(points: Floats, faces: Faces) -> Floats:
    each = np.cross(points[faces[:, 1]] - points[faces[:, 0]], points[faces[:, 2]] - points[faces[:, 0]])
    for _ in range(2):  # the second pass keeps the mesh from showing in the edge of a shadow
        sums = [np.bincount(faces.ravel(), part.repeat(3), len(points)) for part in each.T]
        normals = unit(np.stack(sums, axis=1))
        each = normals[faces].sum(axis=1)
    return normals


def _sunlit(points: Floats, faces: Faces, keep: Floats, light: Light, seen: Floats, normal: Floats) -> Floats:
    """How much of the light reaches each seen point."""
    way = unit(light.towards)
    across = unit(np.cross(way, [0.01, 1, 0.02]))
    frame = np.array([across, np.cross(way, across), way]).T
    lit = points @ frame
    low, scale = lit.min(0), (_SHADOW_MAP - 1) / np.ptp(lit[:, :2], axis=0).max()
    lit = (lit - low) * scale
    depth = rasterise(lit[faces, :2], lit[faces, 2], keep, (_SHADOW_MAP, _SHADOW_MAP))[0].ravel()
    x, y, z = ((seen @ frame - low) * scale + normal @ frame * 2.5).T
    x, y = x.clip(0, _SHADOW_MAP - 2), y.clip(0, _SHADOW_MAP - 2)
    cell, u, v = y.astype(np.intp) * _SHADOW_MAP + x.astype(np.intp), x % 1, y % 1
    taps = ((0, (1 - u) * (1 - v)), (1, u * (1 - v)), (_SHADOW_MAP, (1 - u) * v), (_SHADOW_MAP + 1, u * v))
    return np.asarray(sum((depth[cell + step] < z + 3) * weight for step, weight in taps))


def _inked(stuff: Stuff, light: Light, chart: Floats, normal: Floats, eye: Floats, traits: Floats) -> Floats:
    colour = stuff.colours(chart)
    if stuff.shines:
        return colour
    sun, hollow, speck = traits.T
    way, warm, dark = unit(light.towards), rgb(light.warm), rgb(light.dark)
    shade, half, full = light.tones(colour)
    facing, square_on = normal @ way, (normal * eye).sum(axis=1)
    day = _ease(facing + speck * 0.012, 0.17, 0.23) * sun
    shade = _blend(shade, half, 0.3 * _ease(facing + speck * 0.07, -0.1, -0.9))
    strong = 0.55 * _ease(facing + speck * 0.05, 0.25, 0.85) + 0.45 * _ease(
        facing + speck * 0.015, 0.56, 0.62
    )
    ink = _blend(shade, _blend(half, full, strong), day)
    mirrored = 2 * square_on[:, None] * normal - eye
    sky = mirrored[:, 1] + speck * 0.012
    if stuff.chrome:
        below = _blend(dark + 0 * ink, half, _ease(sky + speck * 0.06, -0.15, -0.9))
        ink = _blend(
            below, _blend(full, shade, _ease(sky + speck * 0.06, 0.45, 1.25)), _ease(sky, -0.14, -0.08)
        )
    elif stuff.gloss:
        band = _ease(sky, 0.2, 0.24) * _ease(sky + speck * 0.07, 1.05, 0.1)
        ink = _blend(ink, rgb(light.rim or light.warm), band * stuff.gloss * 0.6)
    if stuff.gloss or stuff.chrome:
        glint = _ease(mirrored @ way + speck * 0.006, 0.93, 0.95) * sun
        ink = _blend(ink, warm, glint * max(stuff.gloss, stuff.chrome))
    if light.rim:
        catch = _ease(normal @ unit(light.rim_towards) + speck * 0.02, 0.3, 0.4) * (1 - day)
        ink = _blend(ink, rgb(light.rim), catch * 0.85 * (1 - hollow))
    return _blend(ink, shade * 0.5 + dark * 0.4, (hollow * (0.62 + 0.14 * speck)).clip(0, 1))


def _on_pixels(sheet: Sheet, flat: Floats) -> tuple[Floats, tuple[int, int, int, int]]:
    """Sheet points as samples of the box of pixels that they cover, and that box."""
    matrix, clip = (
        np.reshape(sheet.canvas.getTotalMatrix().get9(), (3, 3)),
        sheet.canvas.getDeviceClipBounds(),
    )
    flat = flat @ matrix[:2, :2].T + matrix[:2, 2]
    left, top = np.maximum(flat.min(0) - 3, (clip.left(), clip.top())).astype(int)
    right, bottom = np.minimum(flat.max(0) + 3, (clip.right(), clip.bottom())).astype(int)
    wide, tall = (right - left) // 2 * 2, (bottom - top) // 2 * 2
    return (flat - (left, top)) * _FINE - 0.5, (int(left), int(top), int(wide), int(tall))


def _settle(sheet: Sheet, samples: Floats, box: tuple[int, int, int, int]) -> None:
    image = Image.frombytes(
        "RGBa", samples.shape[1::-1], (samples.clip(0, 1) * 255).astype(np.uint8).tobytes()
    )
    small = image.resize(box[2:], Image.Resampling.BILINEAR)
    lay(sheet, np.frombuffer(small.tobytes(), np.uint8).reshape(box[3], box[2], 4) * 1.0, *box[:2])


def render(sheet: Sheet, solids: Sequence[Solid], light: Light, camera: Camera | None = None) -> None:
    """Print solids that hide and shade one another.

    Without a camera they are in the studio: x and y are the sheet's own, and z comes towards us.
    """
    points, faces, keep = _merged(solids)
    flat, box = _on_pixels(sheet, camera.project(points) if camera else points[:, :2])
    if min(box[2:]) < 2:
        return
    if not camera:
        points = points * (1, -1, -1)
    size = (round(box[3] * _FINE), round(box[2] * _FINE))
    nearness = 1 / points[:, 2] if camera else -points[:, 2]
    owner = rasterise(flat[faces], nearness[faces], keep, size)[1]
    row, column = np.nonzero(owner >= 0)
    used, face = np.unique(owner[row, column], return_inverse=True)
    corners = flat[faces[used]]
    values = np.c_[points, _normals(points, faces), np.vstack([s.chart for s in solids])][faces[used]]
    by_x, by_y = (slope.astype(np.float32)[face] for slope in slopes(corners, values))
    dx, dy = (np.c_[column, row] - corners[face, 0]).astype(np.float32).T[..., None]
    seen, normal, chart = np.split(values[:, 0].astype(np.float32)[face] + by_x * dx + by_y * dy, 3, axis=1)
    normal = unit(normal) * np.sign(twice_area(corners)).astype(np.float32)[face, None]
    eye = unit((0, camera.height, 0) - seen) if camera else np.broadcast_to([0.0, 0, -1], seen.shape)

    def softened(value: Floats, reach: int) -> Floats:
        layers = np.zeros((2, *size), np.float32)
        layers[0, row, column], layers[1, row, column] = value, 1
        for _ in range(2):
            layers = ndimage.uniform_filter(layers, (0, reach, reach))
        return np.asarray(layers[0, row, column] / layers[1, row, column])

    # With no outlines, a breath of shade behind each overlapping edge is what keeps the forms apart.
    extent = float(np.ptp(seen[:, :2], axis=0).max()) if len(seen) else 1
    hollow = _ease(seen[:, 2] - softened(seen[:, 2], max(3, max(size) // 45)), extent * 0.004, extent * 0.045)
    sun = _ease(softened(_sunlit(points, faces, keep, light, seen, normal), 5), 0.3, 0.7)
    traits = np.c_[sun, hollow, grain()[(row / _FINE).astype(int), (column / _FINE).astype(int)]]
    solid_of = np.repeat(np.arange(len(solids)), [len(solid.faces) for solid in solids])[used][face]
    order = np.argsort(solid_of, kind="stable")
    samples = np.zeros((*size, 4), np.float32)
    samples[row, column, 3] = 1
    for solid, its in zip(
        solids, np.split(order, np.searchsorted(solid_of[order], np.arange(1, len(solids)))), strict=True
    ):
        ink = _inked(solid.stuff, light, chart[its], normal[its], eye[its], traits[its])
        samples[row[its], column[its], :3] = ink
    _settle(sheet, samples, box)


def ground_shadow(
    sheet: Sheet, solids: Sequence[Solid], light: Light, camera: Camera, colour: str, alpha: float = 0.8
) -> None:
    points, faces, keep = _merged(solids)
    flat, box = _on_pixels(sheet, camera.project(light.cast(points)))
    if min(box[2:]) >= 2:
        owner = rasterise(flat[faces], 0 * keep, keep, (round(box[3] * _FINE), round(box[2] * _FINE)))[1]
        _settle(sheet, (owner >= 0)[..., None] * (np.r_[rgb(colour), 1] * alpha).astype(np.float32), box)


def stage(sheet: Sheet, solids: Sequence[Solid], light: Light, camera: Camera, alpha: float = 0.7) -> None:
    """Print solids that stand on the ground, with their shadow."""
    ground_shadow(sheet, solids, light, camera, light.dark, alpha)
    render(sheet, solids, light, camera)
