"""The kinds of file that an import has a use for, by their extensions."""

import os
from pathlib import Path

PICTURES = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".tif", ".tiff", ".bmp"}
UNREADABLE = {".heic", ".heif", ".avif", ".gif", ".jxl", ".jp2", ".psd", ".dng", ".cr2", ".nef", ".pdf"}
"""Scans may come like this, so each is named rather than passed over."""
ARCHIVE = ".zip"
TIFF_MARKS = (b"II", b"MM")
"""How a TIFF begins, whatever its name."""


def may_hold_scans(path: Path) -> bool:
    # pathlib's test raises where it may not look.
    return path.suffix.lower() in {*PICTURES, *UNREADABLE, ARCHIVE} or os.path.isdir(path)  # noqa: PTH112
