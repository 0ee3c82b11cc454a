"""The program's version."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("detective-parlour")
    except metadata.PackageNotFoundError:
        return "(version unknown)"
