"""Settings for the sites that fixtures start: the real ones, less work that every test repeats.

A `Site` made directly, as in the benchmarks and the tests of installing, does without them.
"""

import gc
import hashlib
import os
import pickle
from pathlib import Path

# Importing makes many objects and little garbage. `serve` sets its own threshold once started.
gc.set_threshold(200_000)

from django.contrib.auth.hashers import PBKDF2PasswordHasher  # noqa: E402

from solitaire_site.assets import linking, release  # noqa: E402
from solitaire_site.settings import *  # noqa: E402, F403
from solitaire_site.settings import STATIC_CACHE_DIR  # noqa: E402

PASSWORD_HASHERS = [f"{__name__}.QuickHasher"]
# The admin's jobs give way to players, and so would starve beside other workers' tests.
os.nice = lambda increment: 0


class QuickHasher(PBKDF2PasswordHasher):
    iterations = 1

    def must_update(self, encoded):
        """Hashing a stored password again would end its owner's other sessions."""
        return False


def linked_once(sources):
    """The real linker's result, kept for each state of the sources and of the linker."""
    linker = [path.read_bytes() for path in sorted(Path(linking.__file__).parent.glob("*.py"))]
    key = hashlib.sha256(pickle.dumps((linker, sorted(sources.items())))).hexdigest()
    kept = STATIC_CACHE_DIR.with_name("linked") / key
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(linking.linked(sources)))
        draft.replace(kept)
    return pickle.loads(kept.read_bytes())


release.linked = linked_once
