"""The page ignores a quick second tap on something else at the same spot (table/second-tap.js).

A script is quicker than a player, so it has to wait where a player would have to look.
"""

import math
import time

_QUICK_SECONDS = 0.42
_PANEL_SECONDS = 0.92
_NEAR_PX = 28


class Finger:
    def __init__(self):
        self._point = self._target = self._panel = None
        self._lifted = -math.inf

    def tap(self, point, target, touch, *, panel=None):
        """Calls `touch`, once it would count. A `point` of None may be anywhere.

        `panel` names the one that is open.
        """
        is_near = not (point and self._point) or math.dist(point, self._point) < _NEAR_PX
        if is_near and target != self._target:
            wait = _PANEL_SECONDS if panel and panel != self._panel else _QUICK_SECONDS
            time.sleep(max(0, self._lifted + wait - time.monotonic()))
        touch()
        self._point, self._target, self._lifted = point, target, time.monotonic()
        self._panel = panel
