"""Read and write a player's files."""

import errno
import os
import shutil
import sys
from pathlib import Path

from bytesense import from_bytes

from kabaler.record import LONGEST_RECORD
from kabaler_edition.cli.parsing import CommandError

# The longest record, in the widest encoding.
LARGEST_FILE = 4 * LONGEST_RECORD
ENCODINGS = ["utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]


def read_text(name: str) -> str:
    """A file, or standard input for "-"."""
    return _read(name)[0]


def _read(name: str) -> tuple[str, str]:
    """The text and its encoding."""
    if name == "-":
        content = sys.stdin.buffer.read(LARGEST_FILE + 1)
    else:
        with Path(name).open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise CommandError(f"{name} is too large: the limit is {LARGEST_FILE:,} bytes.")
    encoding = from_bytes(content, cp_isolation=ENCODINGS).encoding
    if encoding is None or "\0" in (text := content.decode(encoding)):
        raise CommandError(f"{name} is not plain text. Save it as text, in UTF-8 if you can choose.")
    return text, encoding


def write_new(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise CommandError(f"{path} already exists, and is left as it is. Choose another name.") from None


def rewrite(path: Path, text: str) -> None:
    """All or nothing, so that a full disk cannot spoil the earlier save.

    The encoding is kept: a few letters are too little to tell it by, and a wrong guess must not alter them.
    """
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_text(text, encoding=_read(str(path))[1])
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
