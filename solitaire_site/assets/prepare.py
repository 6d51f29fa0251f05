"""Writing a release's folder. Earlier ones stay, for the pages that are still open on them."""

import gzip
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import brotli
import rcssmin
import rjsmin

from solitaire_site.assets.release import Source, release_of

_ALREADY_COMPRESSED = (".png", ".jpg", ".webp", ".woff2")


def minified(name: str, content: bytes) -> bytes:
    if name.endswith(".js"):
        return bytes(rjsmin.jsmin(content, keep_bang_comments=True))
    if name.endswith(".css"):
        return bytes(rcssmin.cssmin(content, keep_bang_comments=True))
    return content


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[Path]:
    """Gives a draft that becomes `folder` when complete, unless another process was first."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        draft = Path(scratch) / "draft"
        draft.mkdir()
        yield draft
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise


def _encodings(name: str, source: Source, cache: Path) -> Iterator[Path]:
    """The file as served: plain, .br and .gz. Brotli is slow, so each content is done once."""
    folder = cache / source.digest
    if not folder.is_dir():
        with _all_or_nothing(folder) as draft:
            content = minified(name, source.content)
            (draft / "file").write_bytes(content)
            if not name.endswith(_ALREADY_COMPRESSED):
                (draft / "file.br").write_bytes(brotli.compress(content))
                (draft / "file.gz").write_bytes(gzip.compress(content, mtime=0))
    return folder.iterdir()


def prepare_release(sources: Mapping[str, Source], root: Path, cache: Path) -> Path:
    folder = root / release_of(sources).version
    if folder.is_dir():
        return folder
    with _all_or_nothing(folder) as draft:
        for name, source in sources.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            for encoding in _encodings(name, source, cache):
                target = draft / (name + encoding.suffix)
                try:
                    os.link(encoding, target)
                except OSError:
                    shutil.copyfile(encoding, target)
    return folder
