"""Takes the README's picture: `picture.py OUT.png RUN.json...`. Chromium must be on PATH."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from rigcheck.report.html import to_html
from rigcheck.report.merge import merge_shards
from rigcheck.report.saved import load_run


def main(picture: Path, *files: Path) -> None:
    if not (files and (chromium := shutil.which("chromium"))):
        sys.exit(__doc__)
    html = to_html(merge_shards((file, load_run(file)) for file in files))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1400, "height": 200}, device_scale_factor=1.5)
        page.set_content(html)
        page.add_style_tag(content="#cases, footer { display: none } body { padding-bottom: 24px }")
        page.screenshot(path=picture, full_page=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
