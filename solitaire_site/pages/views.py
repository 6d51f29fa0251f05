import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone, translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import limits
from game.challenges.expiry import live_challenge
from game.players.pruning import IDLE_DAYS
from game.rules import score
from solitaire_site.languages.table import LANGUAGES
from solitaire_site.models import Notice
from solitaire_site.pages.address import alternates, public_origin
from solitaire_site.pages.public import PUBLIC_PAGES


@require_safe
def text_page(request: HttpRequest, name: str) -> HttpResponse:
    facts = {"points": score, "idle_days": IDLE_DAYS, "limits": limits}
    return render(request, f"pages/{name}.html", facts)


@require_safe
def contact(request: HttpRequest) -> HttpResponse:
    if not settings.HOST.is_given:
        raise Http404
    return render(request, "pages/contact.html")


@require_safe
@never_cache
def notices(request: HttpRequest) -> JsonResponse:
    today, language = timezone.localdate(), translation.get_language()
    current = Notice.objects.filter(date__lte=today, until__gte=today)
    rows = [{"id": each.id, "date": each.date, **each.words_in(language)} for each in current]
    return JsonResponse({"notices": rows})


@require_safe
def challenge_table(request: HttpRequest, code: str = "") -> HttpResponse:
    """Names nobody, since chat programs fetch it. With no code it is the service worker's copy.

    An unknown code gets the table too, which says so, or opens a game that the device still has.
    """
    found = live_challenge(code) if code else None
    cards = found and json.dumps(found.cards())
    status = 404 if code and not found else 200
    response = render(request, "play/modes/challenge.html", {"cards": cards}, status=status)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    urls = []
    for name in PUBLIC_PAGES:
        addresses = alternates(public_origin(request), reverse(name))
        links = [{"lang_code": code, "location": url} for code, url in addresses.items()]
        urls += [{"location": addresses[code], "alternates": links} for code in LANGUAGES]
    # The template is django.contrib.sitemaps'.
    return render(request, "sitemap.xml", {"urlset": urls}, content_type="application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        "Disallow: /admin/",
        "Disallow: /api/",
        f"Sitemap: {public_origin(request)}{reverse('sitemap')}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """For browsers that take no SVG icon, and for pages that name none."""
    return redirect(static("art/icon-192.png"))
