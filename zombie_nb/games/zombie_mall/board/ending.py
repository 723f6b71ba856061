"""How a game's end is told: its headline, what was played for, and the turning points."""

from zombie_nb.drawing.palette import BAD, GOOD, MIST
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.words import counted, listed, sentence
from zombie_nb.kit.box import Ending
from zombie_nb.kit.panels.parts import Heading, Line, Panel, Part, Row, check

from ..content.cards import LOOT
from ..content.parts import RULES, SCENARIOS
from ..rules.details import Befell, Blast, Found, Rolled
from ..state import Plot
from ..view import View
from .finale import picture

#: What each scenario's winners have done: the hunters first, and then any who were hunted.
_FEATS = {
    "push": ("A baby is born in the mall",),
    "long-arm": ("The law has the last word", "The gangster beats the law"),
    "manhunt": ("The convict is back in handcuffs", "The convict stays free"),
    "amber-alert": ("The lost kid is found",),
    "broken-arrow": ("The horde is blown to bits",),
    "line-of-fire": ("The Politician gets out alive",),
    "field-trip": ("Teacher and student get out together",),
}
_OUTCOMES = {"won": ("Won", GOOD), "lost": ("Lost", BAD)}
_FATES = {"killed": 9, "escaped": 7, "bitten": 6, "knocked out": 5}
_TURNS = {"base.antidote": 5, "out.robbed": 3, "card.shove": 3, "scenario.push": 5}


def ending(view: View, result: Result) -> Ending:
    objectives = tuple(_objective(view, plot) for plot in view.mall.plots)
    return Ending(_headline(view, result), picture(view.mall, result), objectives)


def _headline(view: View, result: Result) -> str:
    mall, seat, won = view.mall, view.seat, view.seat in result.winners
    if result.winners and not any(plot.winners for plot in mall.plots):
        return "You and the horde take the mall" if won else "The zombies take the mall"
    if result.winners and mall.has("escape"):
        if won and len(result.winners) == len(mall.players) > 1:
            return "You all get out alive"
        if won:
            return "You get out alive"
        who = listed(view.names[each] for each in result.winners)
        gets = "gets" if len(result.winners) == 1 else "get"
        return f"{who} {gets} out {'alive' if seat is None else 'without you'}"
    if result.winners:
        plots = [plot for plot in mall.plots if plot.winners]
        plot = next((each for each in plots if seat in each.winners), plots[0])
        feat = _FEATS[plot.id][plot.winners[0] in plot.side(hunted=True)]
        return feat if seat is None else f"{feat}: you {'win' if won else 'lose'}"
    if all(plot.id == "lawn" for plot in mall.plots):
        (retiree,) = mall.plots[0].seats
        who = "You hold" if retiree == seat else f"{view.names[retiree]} holds"
        return f"{who} out for {counted(mall.players[retiree].turns, 'turn')}"
    if result.ending == "round-limit":
        return "Time runs out, and the doors stay shut"
    if mall.has("escape"):
        return "Nobody gets out of the mall"
    lost = [SCENARIOS[plot.id].title for plot in mall.plots if plot.outcome == "lost"]
    return f"{lost[0]} is lost" if len(lost) == 1 else "Every plan has failed"


def _objective(view: View, plot: Plot) -> Panel:
    mall, scenario = view.mall, SCENARIOS[plot.id]
    outcome = Heading(*_OUTCOMES.get(plot.outcome, ("Over", MIST)))
    parts: list[Part] = [Row((Heading(scenario.title),), (outcome,))]
    if scenario.escapes:
        parts.append(check("Call for help on the radio", mall.called))
    if plot.id == "escape":
        out = [view.names[s] for s, each in enumerate(mall.players) if each.fate == "escaped"]
        parts.append(check(f"Get out: {len(out)} of {len(mall.players)}", bool(out)))
    else:
        why = plot.verdict.removeprefix(f"{scenario.title} is ").partition(": ")
        parts += Line(scenario.goal, MIST), Line(sentence(why[2] or why[0]))
    return Panel(tuple(parts), source=RULES[scenario.rule].source)


def importance(event: Event) -> int:
    match event.detail:
        case Found("radio") if event.rule == "base.escape":
            return 8
        case Found(card) if event.rule == "base.loot":
            return 2 * (LOOT[card].kind == "survivor")
        case Befell(what=what):
            return _FATES[what]
        case Blast():
            return 8
        case Rolled(success=back) if event.rule == "base.recover":
            return 4 if back else 7
        case Rolled(success=True, line=None):  # an arrest, or a birth
            return 9
        case Rolled(success=True) if event.rule != "base.weapon":
            return 1
    return _TURNS.get(event.rule, 0)
