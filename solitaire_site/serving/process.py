import gc
import sys
from contextlib import suppress


def tune_process() -> None:
    """For thousands of sockets: room for their descriptors, and short garbage collections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    # The writer needs the interpreter back after every SQL call, and would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
