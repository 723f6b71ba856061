"""The lab's labels, as the browser's own font sets them."""

from zombie_nb.api import experiment_of, questions
from zombie_nb.probability.study import Study
from zombie_nb.ui.odds.report import Report

COLLISIONS = """() => [...document.querySelectorAll("svg")].flatMap((chart) => {
    const labels = [...chart.querySelectorAll("text")].map((each) => [each, each.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
    return labels.flatMap(([one, a], n) => labels.slice(0, n).filter(([, b]) => meet(a, b)).map(
        ([other]) => `${one.textContent} | ${other.textContent}`));
})"""  # noqa: E501


def test_no_two_labels_collide(page):
    studies = [Study(experiment_of(name, {}), 1) for name in questions()]
    charts = []
    for study in studies:
        study.run(20)
        charts += Report([study]).distribution(), Report([study, study]).distribution()
    for decades in range(1, 8):
        studies[0].trials = 10**decades + 25
        charts.append(Report(studies[:1]).closing_in(0))
    page.set_content("".join(chart.svg() for chart in charts))
    assert page.evaluate(COLLISIONS) == []
