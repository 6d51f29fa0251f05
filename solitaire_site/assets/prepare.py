"""Writing a release's folder. Earlier ones stay, for the pages that are still open on them."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import rcssmin
import rjsmin

from solitaire_site.assets.release import Source, release_of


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


def prepare_release(sources: Mapping[str, Source], root: Path) -> Path:
    folder = root / release_of(sources).version
    if not folder.is_dir():
        with _all_or_nothing(folder) as draft:
            for name, source in sources.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(minified(name, source.content))
    return folder
