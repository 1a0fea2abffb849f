"""Ordinary tasks in the HTML report, in a real browser."""

import shutil

import pytest

import toy
from toy import READS, WARNS, WRITES, result, saved

pytestmark = pytest.mark.browser
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
KNOWN, MENDED, ACP = "own.files.edits/latin-1", "own.files.edits/crlf", "own.acp.answers/plain"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert found, "these tests need chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    page = browser.new_page(viewport=LAPTOP, permissions=["clipboard-read", "clipboard-write"])
    trouble, file = [], tmp_path / "report.html"
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith(file.as_uri()) or trouble.append(request.url))

    def opened(*runs):
        toy.cli("report", *runs, "--html", file)
        page.goto(file.as_uri())
        return page

    yield opened
    page.close()
    assert trouble == []


@pytest.fixture
def runs(tmp_path):
    mismatch = {"subject": "a.txt", "expected": "'hello'", "seen": "nothing", "diff": "@ line 1\n- hello\n+ "}
    steps = [{"who": "model", "text": "save a.txt"}, {"who": "agent", "text": "line\n" * 99 + "the end"}]
    failure = {"text": "A `write` is saved.", "reason": "it was empty", "mismatch": mismatch}
    first = [
        result(KNOWN, "fail"),
        result(MENDED),
        result(WRITES, "fail", transcript=steps, **failure),
        result("own.files.writes/again", "fail", **failure),
        result("own.files.writes/other"),
        result(READS, intermittent={"verdict": "fail", "reason": "lost", "transcript": steps}),
        result(WARNS, "unsupported", level="should", needs=["shell.background"], lacked=["shell.background"]),
        result(ACP, "unsupported", needs=["hosts.acp"]),
    ]
    baseline = {
        "file": "baseline.yaml",
        "known": {KNOWN: {"verdict": "fail", "reason": "It decodes as UTF-8."}}
        | {name: {"verdict": "unsupported"} for name in (WARNS, ACP)},
        "now_pass": {MENDED: {"verdict": "fail", "reason": "It drops CR."}},
    }
    second = [result(WRITES), result(READS), result(WARNS, "error", level="should"), result(ACP)]
    return [
        saved(tmp_path / "a.json", *first, name="a", baseline=baseline, arguments=["--adapter", "my a.yaml"]),
        saved(tmp_path / "b.json", *second, name="b"),
    ]


@pytest.fixture
def page(show, runs):
    return show(*runs)


@pytest.fixture(scope="module")
def twelve(tmp_path_factory):
    def case(n, agent):
        steps = [{"who": "agent", "text": f"step {step} of case {n} " * 15} for step in range(6)]
        verdict = "fail" if n % 23 == agent else "pass"
        return result(
            f"own.area{n % 20}.rule{n % 200}/case{n}", verdict, transcript=steps, text="Words. " * 20
        )

    folder = tmp_path_factory.mktemp("twelve")
    return [
        saved(folder / f"{agent}.json", *(case(n, agent) for n in range(650)), name=f"agent-{agent}")
        for agent in range(12)
    ]


def visit(page, address):
    page.goto(f"{page.url.partition('#')[0]}#{address}")


def rows(page):
    return page.locator("#list .rows .title b, #list tbody th a").all_text_contents()


def choose(page, label, value):
    page.get_by_label(label, exact=True).select_option(value)


def panel(page):
    return page.get_by_role("dialog")


def focus_is_in_sight(page):
    return page.evaluate("""() => {
        const box = document.activeElement.getClientRects()[0];
        const onTop = document.elementFromPoint(box.left + box.width / 2, box.top + 3);
        return document.activeElement.contains(onTop);
    }""")


def test_the_first_screen_has_the_areas_and_worst_problems_of_twelve_agents(show, twelve):
    page = show(*twelve)
    assert page.locator("#overview .areas a:visible").count() == 12 * 20
    assert page.locator("#overview .worst a:visible").count() == 12 * 2
    box = page.locator("#overview").bounding_box()
    assert box["y"] + box["height"] <= LAPTOP["height"]
    # What makes it quick: no transcript is read, or put in the page, until its case is opened.
    assert page.evaluate("[accountsOf.size, document.querySelectorAll('*').length < 8000]") == [0, True]
    page.locator(".worst a").last.click()
    assert "step 5 of case" in panel(page).inner_text()


def test_new_failures_come_first_and_known_ones_apart_with_their_reasons(page):
    sections = page.locator("#list section")
    titles = ["New failures 2", "Could not be tried 1", "Now passing 1", "Intermittent 1", "Known failures 1"]
    assert sections.locator("h3").all_inner_texts() == titles
    assert sections.first.locator("li").count() == 1, "two cases with one cause are one row"
    assert "It decodes as UTF-8." in sections.last.text_content()
    assert page.locator(".worst").first.locator("b").all_inner_texts() == [
        "own.files.writes",
        "own.files.edits",
    ]


def test_a_failure_shows_what_happened_and_the_command_that_repeats_it(page):
    page.locator(".worst a").first.click()
    text = panel(page).inner_text()
    assert all(part in text for part in ("A write is saved.", "'hello'", "nothing", "save a.txt"))
    assert f"rigcheck repro {WRITES} --adapter 'my a.yaml' --out repro" in text
    assert "the end" not in text
    page.get_by_role("button", name="Show all").click()
    assert "the end" in panel(page).inner_text()
    page.get_by_title("Copy the command").click()
    page.get_by_text("Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == f"rigcheck run {WRITES} --adapter 'my a.yaml'"
    page.get_by_role("navigation", name="Agents").get_by_role("link", name="pass b").click()
    assert panel(page).locator("h3 .tag").inner_text() == "pass"


def test_an_unsupported_case_says_what_to_add(page):
    page.get_by_role("link", name="Adapter gaps").click()
    assert rows(page) == ["hosts.acp", "shell.background"]
    page.locator("#list summary").first.click()
    page.get_by_role("link", name=ACP).click()
    assert "hosts:\n  acp: [COMMAND, ARGUMENT]" in panel(page).inner_text()
    visit(page, f"case={WARNS}&of=a")
    assert "There is nothing to add" in panel(page).inner_text()


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("", ["answers", "edits", "writes", "reads", "warns"]),
        ("agent=b&verdict=pass", ["answers", "writes", "reads"]),
        ("agent=b&verdict=fail", []),
        ("verdict=new", ["writes"]),
        ("verdict=intermittent", ["reads"]),
        ("level=should", ["warns"]),
        ("area=own.files", ["edits", "writes", "reads"]),
        ("differs=yes", ["answers", "writes", "warns"]),
        ("q=LATIN-1", ["edits"]),
        (f"q={WRITES}", ["writes"]),
        ("q=saved+write", ["writes"]),
        ("q=decodes", ["edits"]),
    ],
)
def test_filters_and_search(page, address, expected):
    visit(page, f"view=all&{address}")
    assert rows(page) == expected


def test_a_cell_takes_its_gravest_verdict_and_a_case_not_run_is_no_pass(page):
    visit(page, "view=all&q=writes/other")
    cells = page.locator("td a").evaluate_all("cells => cells.map(cell => [cell.className, cell.title])")
    assert cells == [["fail new", "2 fail, 1 pass"], ["absent", "2 not run, 1 pass"]]


def test_links_reload_and_back_keep_the_filters_and_the_open_case(page):
    choose(page, "Agent", "a")
    page.get_by_label("Search").press_sequentially("latin")
    page.locator("#list li a").click()
    assert page.url.endswith(f"#q=latin&agent=a&case={KNOWN}&of=a")
    page.reload()
    assert "It decodes as UTF-8." in panel(page).inner_text()
    page.keyboard.press("Escape")
    page.wait_for_url("**#q=latin&agent=a")
    page.go_back()
    assert panel(page).is_visible()
    page.go_back()
    assert (panel(page).is_visible(), rows(page)) == (False, ["own.files.edits"])
    page.go_back()
    assert [page.get_by_label(name, exact=True).input_value() for name in ("Search", "Agent")] == ["", "a"]


def test_a_link_from_another_report_says_what_is_missing(page):
    visit(page, "agent=c&case=own.no.such/case&level=%E0%A4%A")
    assert "no agent c" in page.locator("#notes").inner_text()
    assert "no case own.no.such/case" in page.locator("#notes").inner_text()
    assert rows(page)


def test_an_area_link_works_under_any_filter_and_says_what_would_complete_it(page):
    visit(page, "view=fix&q=nothing-has-this&agent=b")
    page.locator("#overview article").first.get_by_role("link", name="acp").click()
    assert rows(page) == ["hosts.acp"]
    assert "map hosts.acp" in page.locator("#notes").inner_text()
    assert 0 <= page.locator("#views").bounding_box()["y"] < 100


def test_each_profile_has_its_own_areas(show, runs, tmp_path):
    page = show(*runs, saved(tmp_path / "c.json", result("rig.jobs.told/once", "fail"), name="c"))
    page.get_by_role("button", name="rig", exact=True).click()
    page.reload()
    assert page.locator(".areas a:visible").get_attribute("title") == "rig.jobs fails: told"


def test_dragging_out_of_the_panel_selects_text_and_a_click_outside_closes_it(page):
    visit(page, f"case={WRITES}")
    box = panel(page).locator(".text").bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 10)
    page.mouse.down()
    page.mouse.move(20, box["y"] + 10, steps=4)
    page.mouse.up()
    assert panel(page).is_visible()
    page.mouse.click(20, 300)
    assert not panel(page).is_visible()


def test_the_keyboard_reaches_a_case_and_returns_to_its_place(page):
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    for key in ("Tab", "Tab", "Tab", "Enter", *["Tab"] * 7, "ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.url.endswith(f"#view=all&case={WRITES}&of=a")
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.title") == "2 fail, 1 pass"


def test_focus_never_hides_under_the_head_of_the_table(show, twelve):
    page = show(*twelve[:2])
    visit(page, "view=all")
    page.locator("tbody th a").nth(60).focus()
    for key in ["Shift+Tab"] * 15 + ["ArrowUp"] * 10:
        page.keyboard.press(key)
        assert focus_is_in_sight(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("agents", [1, 2])
def test_every_view_is_accessible_and_fits_the_screen(show, runs, agents, screen, scheme):
    from axe_playwright_python.sync_playwright import Axe

    page = show(*runs[:agents])
    page.set_viewport_size(screen)
    page.emulate_media(color_scheme=scheme)
    red = int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])
    assert (red < 50) == (scheme == "dark")
    views = (
        "view=fix",
        "view=adapter&area=own.acp&agent=a",
        "view=all",
        f"case={WRITES}",
        f"case={ACP}&of=a",
    )
    for address in views:
        visit(page, address)
        found = Axe().run(page, options={"rules": {"target-size": {"enabled": True}}})
        assert found.violations_count == 0, found.generate_report()
        assert page.evaluate(
            "[...document.querySelectorAll('html, .body')].every(e => e.scrollWidth <= e.clientWidth)"
        )
        assert "`" not in page.locator("body").inner_text()


def test_agent_output_stays_text_everywhere(show, runs, tmp_path):
    page = show(toy.hostile_run(tmp_path / "run.json"), runs[1])
    page.set_viewport_size(PHONE)
    for view in ("fix", "adapter", "all"):
        visit(page, f"view={view}")
        assert page.locator("img, main script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    cells = page.locator("td:nth-child(2) a").all()
    assert len(cells) == 5
    for cell in cells:
        cell.click()
        assert "<script>document.title='owned'</script>" in panel(page).inner_text()
        assert page.locator("img, dialog script").count() == 0
        page.get_by_role("button", name="Close").click()
    assert page.title() != "owned"


def test_an_empty_run_says_so(show, tmp_path):
    assert "No case ran." in show(saved(tmp_path / "run.json")).locator("main").inner_text()
