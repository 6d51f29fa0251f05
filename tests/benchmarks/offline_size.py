"""The compressed size of all that Chromium keeps for offline use after one visit."""

import argparse
import sys
import tempfile
from collections import Counter
from urllib.request import Request, urlopen

from tests.browser.offline.device import cached_paths, first_visit
from tests.support.chromium import chromium
from tests.support.server import Site

LIMIT = 650_000
# The worker's own mark on a finished cache, which is empty and comes from no server.
SEAL = "/offline/whole"


def sent_bytes(url, encodings):
    with urlopen(Request(url, headers={"Accept-Encoding": encodings})) as response:
        return len(response.read())


def kind_of(path):
    if not path.startswith("/static/"):
        return path if path.startswith(("/api/pool", "/sw.js")) else "pages"
    return path.rsplit(".", 1)[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--path", default="/", help="such as /de/")
    visited = parser.parse_args().path
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, chromium() as browser:
        page = browser.new_page(base_url=site.url)
        first_visit(page, visited)
        paths = [*(path for path in cached_paths(page) if path != SEAL), "/sw.js"]
        totals = []
        for encodings in ("br, gzip", "gzip"):
            sizes = Counter()
            for path in paths:
                sizes[kind_of(path)] += sent_bytes(site.url + path, encodings)
            totals.append(sizes.total())
            parts = ", ".join(f"{kind} {size / 1000:.1f}" for kind, size in sizes.most_common())
            print(f"{encodings}: {sizes.total() / 1000:.1f} KB in {len(paths)} files ({parts})")
    # Every browser that has service workers takes Brotli.
    if totals[0] > LIMIT:
        sys.exit(f"That is over the limit of {LIMIT // 1000} KB.")


if __name__ == "__main__":
    main()
