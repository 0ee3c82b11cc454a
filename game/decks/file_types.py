"""The types of file that an import recognises."""

import os
from pathlib import Path

PICTURES = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".tif", ".tiff", ".bmp"}
UNREADABLE = {".heic", ".heif", ".avif", ".gif", ".jxl", ".jp2", ".psd", ".dng", ".cr2", ".nef", ".pdf"}
"""Formats that cannot be imported. Scans may come in them, so each such file is reported."""
ARCHIVE = ".zip"
TIFF_MARKS = (b"II", b"MM")
"""The first bytes of a TIFF, whatever its name."""


def may_hold_scans(path: Path) -> bool:
    # `Path.is_dir` raises an error where permission is denied.
    return path.suffix.lower() in {*PICTURES, *UNREADABLE, ARCHIVE} or os.path.isdir(path)  # noqa: PTH112
