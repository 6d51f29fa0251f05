"""Compiling with Numba, and keeping the result on disk even when the install is read-only.

Compiled code must do without `:=`, whose result Numba cannot type inside a loop.
"""

import hashlib
import os
import stat
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent


def _private_temporary_folder() -> Iterator[Path]:
    """The cache is unpickled, so a folder that another user can write to will not do."""
    try:
        folder = Path(tempfile.gettempdir(), f"solitaire-solver-{os.getuid()}")
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
    except (AttributeError, OSError):  # Windows has no user ids.
        return
    if status.st_uid == os.getuid() and status.st_mode & ~stat.S_ISGID == stat.S_IFDIR | 0o700:
        yield folder


def _cache_roots() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield _PACKAGE / "__pycache__"
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111
    if user_cache.is_absolute():
        yield user_cache / "solitaire"
    yield from _private_temporary_folder()


def _cache_folder() -> Path | None:
    # Numba notices a change to a function's own file, but not to the files of those it calls.
    sources = b"".join(path.read_bytes() for path in sorted(_PACKAGE.glob("*.py")))
    for root in _cache_roots():
        folder = root / f"numba-{hashlib.sha256(sources).hexdigest()[:16]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


CACHE_FOLDER = _cache_folder()
"""None when nothing is writable: each process then compiles afresh."""


def compiled(function: Function) -> Function:
    """For functions that Python calls. They are cached together with all that they call."""
    numba.config.CACHE_DIR = str(CACHE_FOLDER or "")  # type: ignore[attr-defined]
    return cast(Function, numba.njit(cache=CACHE_FOLDER is not None, nogil=True)(function))


def helper(function: Function) -> Function:
    """For what only compiled code calls. It counts no references, so it may not allocate."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(Function, numba.njit(error_model="numpy", forceinline=True, **options)(function))
