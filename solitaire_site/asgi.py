import os

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from solitaire_site.assets.prepare import prepare_release
from solitaire_site.assets.pruning import prune_releases
from solitaire_site.assets.release import current_sources
from solitaire_site.cli import SETTINGS_MODULE

os.environ.setdefault("DJANGO_SETTINGS_MODULE", SETTINGS_MODULE)
django.setup(set_prefix=False)
prune_releases(prepare_release(current_sources(), settings.STATIC_ROOT))

# Models can be imported only now that Django is set up.
from game.challenges.lanes import ChallengeLanes  # noqa: E402
from game.live.routing import sockets  # noqa: E402
from solitaire_site.serving.gateway import Gateway, Utf8Only  # noqa: E402
from solitaire_site.serving.handler import PooledHandler  # noqa: E402

_http = Utf8Only(ChallengeLanes(PooledHandler()))
application = Gateway(ProtocolTypeRouter({"http": _http, "websocket": sockets}))  # type: ignore[arg-type]
