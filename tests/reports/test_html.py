"""The HTML report, in a real Chromium."""

import io
import shutil
from base64 import b64decode

import numpy as np
import pytest
from format_tools import ARM, changed, link_frames, read, with_mesh, write

from kinelint.cli.main import main
from kinelint.core.settings import Settings
from kinelint.geometry import marks
from kinelint.reports import html
from kinelint.reports.picture import MOST_TRIANGLES, picture
from kinelint.validation.engine import run_rules

QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
FAULTY = "robots/bras, élevé #1.urdf"


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def show(browser):
    """Opens a report offline. Any error, dialog or request but for the file itself fails the test."""
    context, mishaps = browser.new_context(offline=True, viewport={"width": 1280, "height": 900}), []

    def opened(path):
        page = context.new_page()
        for event in ("pageerror", "console", "dialog"):
            page.on(event, mishaps.append)
        page.on("request", lambda request: None if request.url == path.as_uri() else mishaps.append(request.url))
        page.goto(path.as_uri())
        return page

    yield opened
    context.close()
    assert mishaps == []


def shown(page):
    return page.locator(".finding:visible").evaluate_all("items => items.map(item => item.dataset.rule)")


def pixels(page):
    from PIL import Image

    page.wait_for_timeout(50)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    data = page.locator("canvas").first.evaluate("canvas => canvas.toDataURL()").partition(",")[2]
    return np.array(Image.open(io.BytesIO(b64decode(data)))).astype(int)


def share_of(image, colour):
    return (np.abs(image[..., :3] - colour).max(axis=2) < 4).mean()


def test_filters(report, show):
    page = show(report("html"))
    everything = shown(page)
    assert {"joint.limits", "joint.axis", "input.readable"} <= set(everything)
    assert "material.valid" not in everything
    page.get_by_label("1 waived").check()
    assert "material.valid" in shown(page)
    for level in ("waived", "warning", "undecided"):
        page.locator(f"[value={level}]").uncheck()
    assert (shown(page), page.locator(".model:visible").count()) == (["joint.limits", "input.readable"], 2)
    page.get_by_label("Search").fill("CUT.urdf")
    assert shown(page) == ["input.readable"]
    page.get_by_label("Rule", exact=True).select_option("joint.limits")
    assert page.get_by_text("No finding matches").is_visible()


def test_each_shown_finding_has_a_pin_that_picks_it(report, show):
    page = show(report("html", FAULTY))
    before, pins = pixels(page), page.evaluate("models[0].picture.pins")
    assert (len(pins), 0.1 < (before[..., 3] > 0).mean() < 0.6) == (len(shown(page)), True)
    assert share_of(before, (0xC9, 0x26, 0x2D)) > 5e-4  # the error's pin
    page.locator("canvas").click(position={"x": pins[1]["x"], "y": pins[1]["y"]})
    assert page.locator(".chosen").get_attribute("data-rule") == shown(page)[1]
    assert page.locator(".chosen").get_by_text("Why it matters").is_visible()
    assert (pixels(page) != before).any(axis=2).mean() > 0.05
    page.locator(".chosen summary").click()
    page.locator("[value=error]").uncheck()
    assert share_of(pixels(page), (0xC9, 0x26, 0x2D)) == 0


def test_the_picture_is_upright_not_mirrored_and_turns(report, show, repository):
    red = '<material name="red"><color rgba="1 0 0 1"/></material></visual>'
    text = changed(ARM, "0 0 0.11", "0 0.3 0.3", '0.06"/></geometry></visual>', f'0.06"/></geometry>{red}')
    write(repository / "a.urdf", text)
    page = show(report("html", "a.urdf", "--select", "input"))

    def red_from_green():
        image = pixels(page)
        red, green = (np.argwhere(image[..., a] > image[..., b] + 40).mean(axis=0) for a, b in ((0, 1), (1, 0)))
        return np.sign(red - green).tolist()

    assert red_from_green() == [-1, 1]  # seen from the front, +y is on the right
    box = page.locator("canvas").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + 50 + 377, box["y"] + 50, steps=5)  # half a turn
    page.mouse.up()
    assert red_from_green() == [-1, -1]


MARKS = [
    marks.point((0, 0, 0.2), "a label"),
    marks.segments([[(0, 0, 0), (0, 0.1, 0.2)]]),
    marks.arrow((0, 0, 0), (0, 0.1, 0.2)),
    marks.polygon([(0, 0, 0), (0.2, 0, 0), (0, 0.2, 0)]),
    marks.box(np.eye(4), (0.2, 0.2, 0.2)),
    marks.arc((0, 0, 0), (0, 0, 1), (0.2, 0, 0), (0, 2)),
    marks.cone((0, 0, 0), (0.2, 0, 0), 0.5),
    marks.ghost({"upper": np.eye(4) + np.eye(4, k=3) * 0.3}),
]


def test_every_kind_of_mark_is_drawn(show, tmp_path):
    model = read(write(tmp_path / "a.urdf", changed(ARM, 'xyz="0 0 1"', 'xyz="0 0 2"')))
    data = run_rules(model, Settings(select=("joint.axis",))).to_json() | {"picture": picture(model, Settings())}
    data["findings"] = [
        data["findings"][0] | {"evidence": {"draw": drawn}} for drawn in ([], *([mark] for mark in MARKS))
    ]
    page, reds = show(write(tmp_path / "a.html", html.render([data]))), []
    for summary in page.locator(".finding summary").all():
        summary.click()
        image = pixels(page)
        reds.append(int(((image[..., 0] > 3 * image[..., 1]) & (image[..., 3] > 0)).sum()))
    assert (reds[0], min(reds[1:]) > 200) == (0, True), reds


def test_hostile_names_stay_text(report, show, hostile):
    page = show(report("html", "hostile.urdf"))
    page.locator(".finding summary").first.click()
    assert pixels(page)[..., 3].any()
    text = hostile.replace("\n", "\\x0a")
    assert page.title() == f"kinelint: {text}"
    assert text in page.locator(".message").first.inner_text()
    assert (page.locator("img, a").count(), page.locator("script").count()) == (0, 2)


def test_findings_can_be_read_without_scripts_and_on_a_phone(report, browser):
    page = browser.new_page(java_script_enabled=False, viewport={"width": 380, "height": 700})
    page.goto(report("html").as_uri())
    assert page.get_by_text("swap them").first.is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    page.close()


def test_a_large_mesh_is_thinned_and_keeps_its_shape(tmp_path):
    pytest.importorskip("trimesh").creation.icosphere(6, radius=0.06).export(tmp_path / "ball.stl")
    ball = picture(read(write(tmp_path / "a.urdf", with_mesh("ball.stl"))), Settings())["parts"][1]
    vertices = np.frombuffer(b64decode(ball["vertices"]), "<u2").reshape(-1, 3) * ball["step"] + ball["low"]
    assert MOST_TRIANGLES / 2 < len(b64decode(ball["faces"])) / 6 <= MOST_TRIANGLES
    assert np.linalg.norm(vertices, axis=1) == pytest.approx(0.06, rel=0.01)


def test_without_a_tree_there_is_no_picture_and_without_shapes_a_skeleton(report, show, repository):
    write(repository / "loose.urdf", changed(ARM, '<child link="upper"/>', '<child link="none"/>'))
    assert show(report("html", "loose.urdf")).locator("canvas").count() == 0
    write(
        repository / "bare.urdf",
        with_mesh("none.stl").replace('<box size="0.1 0.1 0.1"/>', '<mesh filename="none.stl"/>'),
    )
    assert (pixels(show(report("html", "bare.urdf")))[..., 3] > 0).sum() > 2000


def test_the_overview_has_the_worst_first_and_tells_namesakes_apart(report, show, repository):
    write(repository / "robots/old/clean.urdf", ARM)
    page = show(report("html", "robots", "--ignore", "waiver"))
    assert page.locator("#overview a:visible").all_inner_texts() == ["arm (bras, élevé #1.urdf)", "cut.urdf"]
    page.get_by_text("2 clean models").click()
    assert page.locator("#clean a").all_inner_texts() == ["arm (robots/clean.urdf)", "arm (old/clean.urdf)"]
    page.locator("#clean a").last.click()
    assert page.locator(f"#{page.url.partition('#')[2]} .about").inner_text().startswith("robots/old/clean.urdf")


def test_counts_follow_the_filters_and_back_restores_them(report, show):
    page = show(report("html"))
    everything, errors = shown(page), page.locator("form [data-count=error]")
    page.get_by_label("Search").press_sequentially("SWAP")
    assert (shown(page), errors.inner_text()) == (["joint.limits"], "1 error")
    assert {text.lower() for text in page.locator("mark:visible").all_inner_texts()} == {"swap"}
    assert page.locator("#overview .chip:visible").all_inner_texts() == ["1 error"]
    address = page.url
    page.get_by_text("Clear filters").click()
    assert (shown(page), errors.inner_text(), page.locator("mark").count()) == (everything, "2 errors", 0)
    page.go_back()
    assert (shown(page), page.url) == (["joint.limits"], address)
    page.go_back()
    assert shown(page) == everything
    page.get_by_label("Search").fill("robots")  # only the folder has that name
    assert shown(page) == []


def test_a_finding_and_its_place_have_an_address(report, show):
    page = show(report("html"))
    item = page.locator("[data-rule='joint.limits']")
    item.locator("summary").click()
    assert "kinelint fix" in item.inner_text()
    assert "#1.urdf:" in item.locator(".places .where").inner_text()
    whole = pixels(page)
    item.locator(".places button").click()
    assert (pixels(page) != whole).any()
    page.reload()
    assert page.locator(".chosen .picked").count() == 1
    assert page.locator(".chosen").get_attribute("data-rule") == "joint.limits"


def test_an_undecided_finding_does_not_borrow_a_rules_reason(report, show):
    page = show(report("html", FAULTY))
    page.locator(".finding.undecided summary").first.click()
    assert "could not be completed" in page.locator(".chosen").inner_text()


def test_the_view_pans_zooms_resets_and_prints(report, show):
    page = show(report("html", "robots/clean.urdf"))

    def area_and_middle():
        covered = np.argwhere(pixels(page)[100:-150, 150:, 3] > 0)
        return len(covered), covered[:, 1].mean()

    start, canvas = area_and_middle(), page.locator("canvas")
    canvas.press("-")
    assert area_and_middle()[0] < 0.9 * start[0]
    canvas.press("Shift+ArrowRight")
    assert area_and_middle()[1] > start[1] + 20
    page.get_by_text("Reset view").click()
    assert area_and_middle() == start
    for kind, finger, x in (("down", 1, 100), ("down", 2, 300), ("move", 2, 200), ("up", 1, 0), ("up", 2, 0)):
        canvas.dispatch_event(f"pointer{kind}", {"pointerId": finger, "clientX": x, "clientY": 100})
    assert page.evaluate("models[0].picture.zoom") == 0.5
    assert b"/Image" in page.pdf()


def test_a_slider_moves_the_joint_as_the_model_says(report, show, repository):
    page = show(report("html", "robots/clean.urdf"))
    page.get_by_text("Joints", exact=True).click()
    model = read(repository / "robots/clean.urdf")
    (joint,) = model["joints"]
    page.get_by_label(joint, exact=True).fill("0.7")
    expected = link_frames(model, {joint: 0.7})["upper"][:3]
    assert np.array(page.evaluate("models[0].picture.frames[1]")) == pytest.approx(expected, abs=1e-5)


def test_a_recorded_motion_plays(show, tmp_path):
    model = read(write(tmp_path / "a.urdf", changed(ARM, 'xyz="0 0 1"', 'xyz="0 0 2"')))
    data = run_rules(model, Settings(select=("joint.axis",))).to_json() | {"picture": picture(model, Settings())}
    poses = [[[step / 10, 0, 0.11, 1, 0, 0, 0]] for step in range(3)]
    motion = {"times": [0, 0.5, 1], "links": ["upper"], "poses": poses, "contacts": [[], [], [[0, 0, 0]]]}
    data["findings"][0]["evidence"] = {"motion": motion}
    page = show(write(tmp_path / "a.html", html.render([data])))
    page.locator(".finding summary").click()
    page.wait_for_timeout(50)
    page.get_by_label("Time").fill("2")
    assert page.evaluate("[models[0].picture.origins[1], models[0].picture.caption]") == [[0.2, 0, 0.11], "1.00 s"]


def test_the_picture_stays_in_view_on_a_phone(report, show):
    page = show(report("html", FAULTY))
    page.set_viewport_size({"width": 380, "height": 600})
    page.locator(".finding:visible summary").last.click()
    page.locator(".finding:visible").last.scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 100
    assert page.locator("canvas").bounding_box()["y"] >= 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_diff_has_a_page(show, repository):
    write(repository / "heavy.urdf", changed(ARM, '<mass value="1"/>', '<mass value="3"/>'))
    assert main(["diff", "robots/clean.urdf", "heavy.urdf", "--format", "html", "--output", "diff.html"]) == 1
    page = show(repository / "diff.html")
    assert "3 kg instead of 1 kg" in page.locator(".changes table").inner_text()
    assert pixels(page)[..., 3].any()
