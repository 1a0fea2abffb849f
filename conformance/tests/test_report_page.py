"""The HTML report in a real browser."""

import shutil

import pytest

import toy
from toy import READS, WARNS, WRITES, result, saved

pytestmark = pytest.mark.browser
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert found, "these tests need chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    page, trouble, file = browser.new_page(), [], tmp_path / "report.html"
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url == file.as_uri() or trouble.append(request.url))

    def opened(*runs):
        toy.cli("report", *runs, "--html", file)
        page.goto(file.as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


@pytest.fixture
def page(show, tmp_path):
    transcript = [{"who": "model", "text": "save a.txt"}]
    first = [
        result(WRITES, "fail", text="A write is saved.", reason="it was empty", transcript=transcript),
        result("own.files.writes/other"),
        result(READS),
        result(WARNS, "unsupported", level="should"),
    ]
    second = [result(WRITES), result(READS), result(WARNS, "error", level="should")]
    return show(saved(tmp_path / "a.json", *first, name="a"), saved(tmp_path / "b.json", *second, name="b"))


def shown(page):
    return page.locator("tr[data-id]:visible > th > code").all_inner_texts()


def test_scores_keep_all_four_verdicts_and_cases_not_run_apart(page):
    totals = ["".join(text.split()) for text in page.locator("#scores tfoot td").all_inner_texts()]
    assert totals == ["✓2✕1⊘1!0", "✓2✕0⊘0!1–1"]


def test_a_cell_takes_its_gravest_verdict_and_a_case_not_run_is_no_pass(page):
    cells = page.locator("#matrix button").evaluate_all("cells => cells.map(cell => cell.className)")
    assert cells == ["fail", "absent", "pass", "pass", "unsupported", "error"]


def test_filters(page):
    assert shown(page) == ["writes", "reads", "warns"]
    for label, choice, expected in [
        ("Verdict", "fail", ["writes"]),
        ("Verdict", "error", ["warns"]),
        ("Level", "must", ["writes", "reads"]),
        ("Area", "own.shell", ["warns"]),
    ]:
        page.get_by_label(label, exact=True).select_option(choice)
        assert shown(page) == expected
        page.get_by_label(label, exact=True).select_option("")
    page.get_by_label("Only differences").check()
    assert shown(page) == ["writes", "warns"]
    page.get_by_label("Search requirements").fill("SAVED write")
    assert shown(page) == ["writes"]
    assert page.locator("output").inner_text() == "1 of 3 requirements"
    assert page.locator("tr.area:visible").all_inner_texts() == ["own.files"]


def test_a_cell_opens_its_requirement_reason_and_transcript_from_the_keyboard(page):
    page.locator("#matrix button").first.press("Enter")
    text = page.get_by_role("dialog").inner_text()
    assert all(
        part in text for part in ("own.files.writes", "A write is saved.", "it was empty", "save a.txt")
    )
    page.keyboard.press("Escape")
    assert not page.locator("dialog").is_visible()


def test_light_and_dark(page):
    def brightness(scheme):
        page.emulate_media(color_scheme=scheme)
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])

    assert brightness("dark") < 50 < 200 < brightness("light")


def test_agent_output_stays_text_in_every_panel(show, tmp_path):
    page = show(toy.hostile_run(tmp_path / "run.json"))
    cells = page.locator("#matrix button").all()
    assert len(cells) == 5
    for cell in cells:
        cell.click()
        assert "<script>document.title='owned'</script>" in page.get_by_role("dialog").inner_text()
        assert page.locator("img, dialog script").count() == 0
        page.get_by_label("Close").click()
    assert page.title() != "owned"
