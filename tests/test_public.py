"""What programs and files may rely on. A release may add to `public.json`, and never take from it.

After adding something public: `REWRITE_PUBLIC=1 pytest tests/test_public.py`.
"""

import inspect
import json
import os
from pathlib import Path

import typer

import zombie_nb as znb
from zombie_nb.cli import cli
from zombie_nb.probability.dice import Dice
from zombie_nb.storage.packs.reading import Header
from zombie_nb.storage.packs.schema import schema_of
from zombie_nb.storage.saves import Save

PINNED = Path(__file__).with_name("public.json")


def arguments(function):
    return [
        str(each.replace(annotation=each.empty)) + f" ({each.kind.description})"
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def parameters(listed):
    return [
        f"{each.name}={choice}" if choice else each.name
        for each in listed
        for choice in ("", *getattr(each, "choices", ()))
    ]


def keys(model):
    """Every dotted key that a file of this model may hold."""
    schema = model.model_json_schema()

    def walk(part, at):
        if "$ref" in part:
            part = schema["$defs"][part["$ref"].rpartition("/")[2]]
        for name, inner in part.get("properties", {}).items():
            yield at + name
            yield from walk(inner, f"{at}{name}.")
        entries = [part.get("additionalProperties"), *part.get("patternProperties", {}).values()]
        for inner in filter(lambda each: isinstance(each, dict), [*entries, part.get("items")]):
            yield from walk(inner, f"{at}*.")
        for inner in part.get("anyOf", ()):
            yield from walk(inner, at)

    return list(walk(schema, ""))


def surface():
    game = znb.new_game("mall-of-horror", seed=1)
    run = znb.simulate("mall-of-horror", 1, bots="random", seed=1)
    found = {"zombie_nb": znb.__all__, "save": keys(Save), "pack": keys(Header)}
    for name in "new_game", "load", "odds", "sample", "simulate", "Table", "position":
        found[f"{name}()"] = arguments(getattr(znb, name))
    found |= {f"{name}()": arguments(getattr(znb, name)) for name in ("Lesson", "Question")}
    six = znb.Question(lambda dice: dice.roll(6) == 6)
    for name, module in {"pages": znb.pages, "pictures": znb.pictures}.items():
        found[name] = module.__all__
        found |= {f"{name}.{each}()": arguments(getattr(module, each)) for each in module.__all__}
    for name, value, members in [
        ("lesson", znb.Lesson, "dilemma predict trials exact reveal change check whole_games"),
        ("question", six, "odds exact where check setting"),
        ("dice", Dice, "roll pool chance pick"),
        ("verdict", six.check(0), "right"),
        (
            "game",
            game,
            "prompt prompts result play view events describe undo redo fork save"
            " step next_phase story position imagine play_out odds hint",
        ),
        (
            "position",
            znb.position("mall-of-horror"),
            "put remove set change help game odds view describe",
        ),
        ("story", game.story(), "since until"),
        ("moment", game.story()[0], "rule text phase view"),
        (
            "stop",
            game.fork().play_out(until="phase"),
            "happened result prompt prompts waiting view events describe",
        ),
        (
            "odds",
            znb.odds(lambda dice: 1),
            "exact trials assumes interval given map mean to_series",
        ),
        ("sample", znb.sample(lambda dice: 1, 1), "given map mean to_series"),
        ("prompt", game.prompt, "seat text options rule"),
        ("option", game.prompt.options[0], "id label value"),
        ("hint", game.hint(), "option reason"),
        ("view", game.view(0), "seat names"),
        ("event", game.events()[0], "rule text"),
        ("result", run.results[0], "winners ending reason"),
        ("run", run, "results steps interrupted game compare to_csv to_frame records"),
        ("box", game.rules, "title players rules"),
        ("rule", game.rules.rules["vote.revote"], "title text source"),
        ("table", znb.Table, "step next_phase game board question log odds"),
        ("IllegalMove", znb.IllegalMove(""), "rule"),
    ]:
        found[name] = members.split()
        for member in found[name]:
            if inspect.isroutine(method := getattr(value, member)):
                found[f"{name}.{member}()"] = arguments(method)
    app = typer.main.get_command(cli)
    for name, command in {"": app, **app.commands}.items():
        found[f"zombie-nb {name}".strip()] = [opt for each in command.params for opt in each.opts]
    for id, box in znb.GAMES.items():
        found[id] = parameters(box.options)
        found |= {f"{id}/{each.name}": parameters(each.parameters) for each in box.questions}
        if box.content:
            found[f"{id} pack"] = keys(schema_of(box))
    return found


def test_nothing_public_is_lost():
    now = surface()
    if os.environ.get("REWRITE_PUBLIC"):
        lines = (f"  {json.dumps(name)}: {json.dumps(parts)}" for name, parts in now.items())
        PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    for name, parts in json.loads(PINNED.read_text("utf-8")).items():
        assert set(parts) <= set(now[name]), name
        by_position = [part for part in parts if "(positional" in part]
        assert now[name][: len(by_position)] == by_position, name
