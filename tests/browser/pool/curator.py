"""What a curator does in the admin."""

from playwright.sync_api import expect

DEALS = "/admin/pool/checkeddeal/"
JOB_PATIENCE_MS = 300_000  # The first job compiles the solver.
_PASSWORD = "seven columns, one stock"


def sign_in(page, site):
    """Makes a curator, and leaves them at the list of deals."""
    site.manage(
        *("createsuperuser", "--no-input", "--username", "curator", "--email", "c@example.org"),
        env={"DJANGO_SUPERUSER_PASSWORD": _PASSWORD},
    )
    page.goto(DEALS)
    page.locator("[name=username], [name=login]").fill("curator")
    page.locator("[name=password]").fill(_PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site.url}{DEALS}")
    return page


def rows(page):
    return page.locator("#result_list tbody tr")


def act_on_all(page, action, message=None):
    """Runs a bulk action on every entry that the filters match, on this page or not."""
    page.locator("#action-toggle").check()
    if page.locator(".actions .question a").count():
        page.locator(".actions .question a").click()
    page.locator("select[name=action]").select_option(action.lower())
    page.get_by_role("button", name="Go", exact=True).click()
    if message:
        expect(page.locator(".messagelist")).to_contain_text(message)
