"""A file is compressed when it is first asked for: Brotli is slow, and most never are."""

import gzip
import hashlib
import logging
import os
import tempfile
import threading
from collections import defaultdict
from functools import partial
from pathlib import Path

import brotli

logger = logging.getLogger(__name__)

_ENCODERS = {".gz": partial(gzip.compress, mtime=0), ".br": brotli.compress}
_ALREADY_COMPRESSED = (".png", ".jpg", ".webp", ".woff2", *_ENCODERS)
_locks: defaultdict[Path, threading.Lock] = defaultdict(threading.Lock)


def lacks_encodings(file: Path) -> bool:
    return file.suffix not in _ALREADY_COMPRESSED and not Path(f"{file}.br").exists()


def _write(path: Path, content: bytes) -> None:
    """Whole or absent, even after a power cut, as browsers keep what they get for a year."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
        with (draft := Path(scratch, "draft")).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def add_encodings(file: Path, cache: Path) -> None:
    """Beside the file. The cache saves compressing the same content again in the next release."""
    try:
        with _locks[file]:
            if lacks_encodings(file):
                content = file.read_bytes()
                for suffix, encode in _ENCODERS.items():
                    kept = cache / f"{hashlib.sha256(content).hexdigest()}{suffix}"
                    if not kept.exists():
                        _write(kept, encode(content))
                    _write(Path(f"{file}{suffix}"), kept.read_bytes())
    except OSError as error:
        logger.warning("%s is served uncompressed for now: %s", file, error)
