"""The bytes needed for a playable table: `python -m tests.benchmarks.page_weight`."""

import gzip
import tempfile
from itertools import product
from urllib.parse import urlsplit

from tests.browser import player
from tests.support.chromium import chromium
from tests.support.server import Site

TARGET = 30_000
DEVICES = {"phone": player.PHONE, "desktop": {"viewport": {"width": 1280, "height": 800}}}

# The deck is asked for as the table is drawn, and no card can be played without it.
NEEDED = """() => {
  const playable = performance.getEntriesByName("playable")[0].startTime;
  return ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((file) => file.startTime < playable || file.name.includes("/deck"))
    .map((file) => file.name.split("#")[0]);
}"""


def first_visit(browser, site, path, device):
    """For each file: its body as sent, its body with its headers, and its body under gzip."""
    with browser.new_context(base_url=site.url, service_workers="block", **device) as context:
        page, requests = context.new_page(), {}
        # The first of each: the deck is asked for again, and comes from the cache.
        page.on("request", lambda request: requests.setdefault(request.url, request))
        player.visit(page, path)
        player.wait_deferred(page)
        files = {}
        for url in set(page.evaluate(NEEDED)):
            sizes = requests[url].sizes()
            body, headers = sizes["responseBodySize"], sizes["responseHeadersSize"]
            zipped = len(gzip.compress(page.request.get(url).body()))
            files[urlsplit(url).path] = body, body + headers, zipped
        return files


def main():
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, chromium() as browser:
        for device, path in product(DEVICES, ("/", "/daily/")):
            files = first_visit(browser, site, path, DEVICES[device])
            body, wire, zipped = map(sum, zip(*files.values(), strict=True))
            print(
                f"{path}, {device}: {len(files)} files, {body:,} bytes (target {TARGET:,}); "
                f"{wire:,} with HTTP/1.1 headers; {zipped:,} with gzip alone"
            )
            for name, sizes in sorted(files.items(), key=lambda file: file[1])[-10:]:
                print(f"  {sizes[0]:6,}  {name}")


if __name__ == "__main__":
    main()
