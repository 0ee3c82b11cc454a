"""Translates the commonest file errors, which Python gives in English whatever the language."""

import errno

from game.words.language import N_, _

_CAUSES: dict[int | None, str] = {
    errno.EACCES: N_("Permission denied"),
    errno.EEXIST: N_("File exists"),
    errno.EFBIG: N_("File too large"),
    errno.EIO: N_("Input/output error"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOSPC: N_("No space left on device"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EPERM: N_("Operation not permitted"),
    errno.EROFS: N_("Read-only file system"),
}


def cause(error: OSError) -> str:
    """Describe the error without its number or path. Windows' messages are already translated."""
    words = error.strerror or str(error)
    return _(words) if _CAUSES.get(error.errno) == words else words
