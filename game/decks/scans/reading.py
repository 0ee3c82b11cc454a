"""Decodes a picture from a scanner or a phone, and makes it upright, opaque and sRGB."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageOps

from game.decks.progress import DeckError
from game.decks.scans.sources import Source, unopened
from game.decks.scans.tiff import seek_pages
from game.words.language import _

MOST_PIXELS = 150_000_000
SHORTEST_SIDE = 48
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP")

# Pillow's own guard warns of pictures that we accept. Ours is applied to each page before it is decoded.
Image.MAX_IMAGE_PIXELS = None


def pages(source: Source) -> Iterator[Image.Image]:
    """Each page of a file. A page of the wrong size raises `DeckError` after the others have been read."""
    try:
        with source.open() as stream, Image.open(stream, formats=_FORMATS) as picture:
            problems = []
            for _page in seek_pages(picture):
                if problem := _wrong_size(source, *picture.size):
                    problems.append(problem)
                else:
                    yield _as_rgb(picture)
            if problems:
                raise DeckError(problems[0])
    except DeckError:
        raise
    except MemoryError as error:
        raise DeckError(_("There is not enough memory for “{file}”.").format(file=source.name)) from error
    except Exception as error:
        # Decoders and zips report damage by a dozen unrelated exceptions.
        if isinstance(error, OSError) and error.filename:
            raise DeckError(unopened(source.name, error)) from error
        raise DeckError(_("“{file}” is damaged, or is not a picture.").format(file=source.name)) from error


def _wrong_size(source: Source, width: int, height: int) -> str:
    if width * height > MOST_PIXELS:
        text = _("“{file}” is over 150 megapixels ({width} by {height}). Scan it at 600 dpi or less.")
    elif min(width, height) < SHORTEST_SIDE:
        text = _("“{file}” is too small to be a card ({width} by {height}).")
    else:
        return ""
    return text.format(file=source.name, width=width, height=height)


def _as_rgb(picture: Image.Image) -> Image.Image:
    picture.load()
    profile = picture.info.get("icc_profile")
    # A picture with a damaged EXIF block is still usable.
    with suppress(Exception):
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith(("I", "F")):
        # Converting would clip all but the darkest 256 levels to white.
        deep = picture.convert("F")
        brightest = max(deep.reduce(8).getextrema())
        white = 1 if isinstance(brightest, float) and brightest <= 1 and picture.mode == "F" else 65535
        picture = deep.point(lambda level: level * (255 / white) + 0.5).convert("L")
    elif picture.has_transparency_data:
        clear = picture.convert("RGBA")
        picture = Image.new("RGB", picture.size, "white")
        picture.paste(clear, mask=clear)
    return (_through_profile(picture, profile) if profile else None) or picture.convert("RGB")


def _through_profile(picture: Image.Image, profile: bytes) -> Image.Image | None:
    from PIL import ImageCms

    try:
        given = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.profileToProfile(picture, given, ImageCms.createProfile("sRGB"), outputMode="RGB")
    except (ImageCms.PyCMSError, OSError):
        return None
