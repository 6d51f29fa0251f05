from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

from solitaire_site.pages.address import public_origin
from solitaire_site.pages.pictures import lay_out_picture
from solitaire_site.pages.puzzle_examples import example_queries
from solitaire_site.settings.host import Host

register = template.Library()

# Room for the outline of a card at the picture's edge.
MARGIN = 8


@register.simple_block_tag
def picture(content: str, *rows: str) -> str:
    """A captioned figure. Each argument is a row of piles, as `pictures` reads them."""
    drawn = [lay_out_picture(row) for row in rows]
    width = max(row.width for row in drawn) + 2 * MARGIN
    return render_to_string(
        "pages/picture.html",
        {
            "rows": [(row, row.height + 2 * MARGIN) for row in drawn],
            "margin": MARGIN,
            "width": width,
            "caption": content,
        },
    )


@register.simple_tag
def public_static(request: HttpRequest, name: str) -> str:
    return public_origin(request) + static(name)


@register.simple_tag
def site_host() -> Host:
    """A tag, since error pages have no context."""
    return settings.HOST


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


@register.simple_tag
def puzzle_examples(theme: str) -> list[str]:
    return [f"{reverse('puzzles')}?{query}" for query in example_queries(theme)]
