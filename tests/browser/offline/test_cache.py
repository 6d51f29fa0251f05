from tests.browser.offline.device import cached_paths, first_visit, unplug
from tests.browser.player import play, wait_saved
from tests.support.server import wait_until

POOL = "fetch('/api/pool').then((response) => response.text())"
RETIRE_EASY_DEALS = """
from pool.models import CheckedDeal
CheckedDeal.objects.filter(difficulty="easy").update(status="retired")
"""


def test_a_curators_change_to_the_pool_arrives_and_serves_when_the_network_fails(
    new_page, own_site
):
    page = new_page(own_site, service_workers="allow")
    first_visit(page)
    before = page.evaluate(POOL)

    own_site.python(RETIRE_EASY_DEALS)
    after = page.request.get("/api/pool").text()

    assert after != before
    wait_until(lambda: page.evaluate(POOL) == after, "the new list")

    asked = []
    page.context.route("/api/pool", lambda route: asked.append(route))
    assert page.evaluate(POOL) == after
    wait_until(lambda: page.evaluate("true") and asked, "the worker to ask the network")
    page.context.route("/api/pool", lambda route: route.fulfill(status=502, body="Bad gateway"))
    assert page.evaluate(POOL) == after
    page.context.unroute("/api/pool")
    unplug(own_site, page)
    assert page.evaluate(POOL) == after


def test_the_site_can_be_installed_and_caches_nothing_personal_or_of_the_admins(new_page):
    page = new_page(service_workers="allow")
    first_visit(page)
    kept = cached_paths(page)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    icons = page.request.get("/manifest.webmanifest").json()["icons"]
    sizes = page.evaluate(
        """(icons) => Promise.all(icons.map(async ({src}) => {
          const {width, height} = await createImageBitmap(await (await fetch(src)).blob());
          return `${width}x${height}`;
        }))""",
        icons,
    )
    assert sizes == [icon["sizes"] for icon in icons] == ["192x192", "512x512", "512x512"]

    play(page, "D")
    wait_saved(page)
    for url in ["/account/", "/calendar/", "/admin/"]:
        page.goto(url)

    assert cached_paths(page) == kept
    assert sorted(path for path in kept if "/api/" in path or "/admin/" in path) == [
        "/api/collections",
        "/api/pool",
        "/api/pool/coach-wins",
        "/api/pool/sample",
        "/api/pool/single-pass",
    ]
