import os

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

from solitaire_site.assets.prepare import prepare_release
from solitaire_site.assets.pruning import prune_releases
from solitaire_site.assets.release import current_sources
from solitaire_site.cli import SETTINGS_MODULE

os.environ.setdefault("DJANGO_SETTINGS_MODULE", SETTINGS_MODULE)
_django = get_asgi_application()
prune_releases(prepare_release(current_sources(), settings.STATIC_ROOT))

# Models can be imported only now that Django is set up.
from game.challenges.lanes import ChallengeLanes  # noqa: E402
from game.live.routing import sockets  # noqa: E402
from solitaire_site.serving.gateway import Gateway, RequestQueue, Utf8Only  # noqa: E402

_http = Utf8Only(ChallengeLanes(RequestQueue(_django)))
application = Gateway(ProtocolTypeRouter({"http": _http, "websocket": sockets}))  # type: ignore[arg-type]
