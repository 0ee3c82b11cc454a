"""Steps through the pages of a TIFF, and counts them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from typing import IO

from PIL import Image, TiffImagePlugin

_SUBFILE_TYPE, _THUMBNAIL = 254, 0x1


def seek_pages(picture: Image.Image) -> Iterator[None]:
    """Seek to each page of a picture in turn, skipping thumbnails.

    Only a TIFF has several. The further frames of a phone's JPEG are previews and depth maps.
    """
    yield
    if isinstance(picture, TiffImagePlugin.TiffImageFile):
        for page in count(1):
            try:
                picture.seek(page)
            except EOFError:
                return
            if not picture.tag_v2.get(_SUBFILE_TYPE, 0) & _THUMBNAIL:
                yield


def count_pages(stream: IO[bytes], most: int) -> int:
    """Count the pages, up to `most` or to the first damaged one. No page is decoded."""
    pages = 0
    with suppress(Exception), TiffImagePlugin.TiffImageFile(stream) as picture:
        for _page in islice(seek_pages(picture), most):
            pages += 1
    return max(pages, 1)
