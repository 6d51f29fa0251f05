from django.conf import settings
from django.http import HttpRequest


def public_origin(request: HttpRequest) -> str:
    """The site's one address for search engines, though it may answer under several."""
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"
