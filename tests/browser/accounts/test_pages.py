import pytest

from tests.browser.accounts.actions import archive, expect_text, fill, import_file, sign_in, sign_up
from tests.browser.player import PHONE, axe_violations, button, play, visit
from tests.browser.sync.devices import Wire, go_offline, go_online, until

AS_GUEST = ["/account/delete/", "/accounts/login/", "/accounts/password/reset/"]
SIGNED_IN = ["/account/", "/account/delete/", "/accounts/logout/", "/accounts/password/change/"]
# How far the Export button is below each message about sending.
NOTE_PLACES = """
  window.places = new Map();
  addEventListener("DOMContentLoaded", () => {
    const [saving, button] = document.querySelectorAll("#saving, #export");
    const note = () => places.set(saving.textContent, button.offsetTop - saving.offsetTop);
    note();
    new MutationObserver(note).observe(saving, { childList: true });
  });
"""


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


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_buttons_stay_put_whatever_is_said_about_sending(new_page, language):
    page = new_page(**PHONE)
    wire = Wire(page, up=lambda message: [])
    visit(page)
    play(page, "D")
    page.add_init_script(NOTE_PLACES)

    def wait_messages(count):
        until(page, lambda: page.evaluate("places.size") >= count, f"{count} messages")

    page.goto("/account/" if language == "en" else f"/{language}/account/")
    wait_messages(2)
    go_offline(page)
    wait_messages(3)
    wire.up = lambda message: [message]
    go_online(page)
    wait_messages(4)

    places = dict(page.evaluate("[...places]"))
    assert len(set(places.values())) == 1, places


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
