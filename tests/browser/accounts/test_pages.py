import pytest

from tests.browser.accounts.actions import archive, expect_text, fill, import_file, sign_in, sign_up
from tests.browser.player import axe_violations, button

AS_GUEST = ["/account/delete/", "/accounts/login/", "/accounts/password/reset/"]
SIGNED_IN = ["/account/", "/account/delete/", "/accounts/logout/", "/accounts/password/change/"]


def faults(page):
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    return axe_violations(page) + ([("scrolls sideways", page.url)] if overflow > 0 else [])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_account_page_passes_axe_and_fits_a_small_phone(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    page.goto("/account/")
    import_file(page, archive([{}]))
    found = faults(page)
    page.goto("/accounts/signup/")
    fill(page, Name="@", Password="1", Password_again="2")
    button(page, "Create account").click()
    expect_text(page, "A name has up to")
    found += faults(page)
    for path in AS_GUEST:
        page.goto(path)
        found += faults(page)
    sign_up(page, scheme.ljust(40, "W"))
    for path in SIGNED_IN:
        page.goto(path)
        found += faults(page)

    assert found == []


def test_a_name_stays_text_even_if_staff_wrote_markup_into_it(page, site):
    name = sign_up(page)
    markup = '"><img src=x>'
    site.python(
        "from solitaire_site.accounts.models import User;"
        f"User.objects.filter(username={name!r}).update(username={markup!r})"
    )
    page.context.clear_cookies()
    sign_in(page, markup)

    for path in ("/account/", "/account/delete/"):
        page.goto(path)
        expect_text(page, markup)
        assert page.locator("main img").count() == 0
