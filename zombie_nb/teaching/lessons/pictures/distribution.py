"""A question's outcomes as bars."""

from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.charts import Bar, Chart
from zombie_nb.teaching.lessons.numbers import both, rounded
from zombie_nb.teaching.lessons.question import Question


def bars(question: Question) -> Chart:
    odds = question.odds.map(lambda o: ("Yes" if o else "No") if isinstance(o, bool) else o)
    lit = {
        ("Yes" if o is True else o) for o in question.odds if question.share and question.score(o)
    }
    columns = [
        Bar(str(o), float(p), rounded(p) * (len(odds) <= 12), o in lit) for o, p in odds.items()
    ]
    text = f"{question.axis}: {both(question.exact, question.share)}."
    scale = Scale("Chance", float(max(odds.values())) * 1.12)
    return Chart("The chance of each outcome", text, charts.bars(columns, "Outcome", scale))
