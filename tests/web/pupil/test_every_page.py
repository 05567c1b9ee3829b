"""Every page fits each kind of screen, and passes axe."""

import pytest

from tests.web.browser import serious_findings
from tests.web.pupil import tour

# What a browser's own bars leave of a Chromebook, and of an iPad and a phone either way up.
SIZES = [(1366, 650), (768, 950), (1024, 690)]
PHONES = [(390, 664), (740, 330)]
FIRST_LOAD_BYTES = 200_000

_MISFITS = """isPhone => {
    const layer = document.querySelector("#layers > :last-child");
    const mayScrollDown = isPhone && !layer.matches(".table");
    const boxes = "button, .content, .scrolls, .name-tags, .tables, .card, .side, .coach, .caption,"
        + " .answer, .blackboard";
    const spills = (element, axis) => element[`scroll${axis}`] > element[`client${axis}`] + 3;
    const isDialogCard = element => element.matches(".dialog .card");  // Its button juts out.
    const scrolls = element => element === layer || element.matches(".content, .name-tags");
    const mustBeInSight = element => innerWidth > innerHeight
        && element.matches(".end button, .facts");
    return [layer, ...layer.querySelectorAll(boxes)].flatMap(element => {
        const {width, height, top, bottom} = element.getBoundingClientRect();
        const faults = {
            wide: spills(element, "Width") && !isDialogCard(element),
            tall: spills(element, "Height") && !(mayScrollDown && scrolls(element)),
            "above the top": top + layer.scrollTop < -3 && !element.closest(".scrolls, .tables"),
            "below the bottom": mustBeInSight(element) && bottom > innerHeight,
            small: element.matches("button") && width > 0 && Math.min(width, height) < 28,
        };
        const name = `${element.className}: ${element.textContent.slice(0, 30)}`;
        return Object.keys(faults).filter(fault => faults[fault]).map(fault => `${fault} ${name}`);
    });
}"""
_LOADED = """performance.getEntries()
    .filter(each => "decodedBodySize" in each).map(each => [each.name, each.decodedBodySize])"""


def misfits(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return [f"{size} {each}" for each in page.evaluate(_MISFITS, size in PHONES)]


@pytest.mark.parametrize("visit", tour.VISITS)
def test_nothing_scrolls_or_spills_and_axe_finds_nothing_serious(stage, tablet, visit):
    ana, faults = tablet(stage.url), {}
    for name in visit(stage, ana):
        found = [each for size in (*PHONES, *SIZES) for each in misfits(ana.page, size)]
        if found := found + serious_findings(ana.page):
            faults[name] = found
    assert not faults, "\n".join(f"{name}: {each}" for name in faults for each in faults[name])


def test_the_check_notices_a_window_that_is_too_small(stage, tablet):
    assert misfits(tablet(stage.url).page, (640, 200))


def test_the_first_load_is_small_and_all_from_the_school(stage, tablet):
    loaded = tablet(stage.url).page.evaluate(_LOADED)
    assert all(url.startswith(stage.url) for url, _ in loaded)
    assert 10_000 < sum(size for _, size in loaded) < FIRST_LOAD_BYTES
