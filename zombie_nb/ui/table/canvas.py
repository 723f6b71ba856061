"""The only module that uses ipycanvas's private names, for which its version is capped."""

from collections.abc import Iterable
from typing import Any

from ipycanvas.canvas import COMMANDS, Canvas

#: A command's number, and its arguments.
Command = tuple[int, tuple[Any, ...]]


def command(name: str, *arguments: object) -> Command:
    """By the name of the browser's own method, such as "moveTo"."""
    return COMMANDS[name], arguments


def setting(name: str, value: object) -> Command:
    """By the name of the widget's attribute, such as "fill_style"."""
    return command("set", Canvas.ATTRS[name], value)


def send(canvas: Canvas, commands: Iterable[Command]) -> None:
    for each in commands:
        canvas._canvas_manager.send_command(canvas, each)


def start_afresh(canvas: Canvas) -> None:
    """On a page that has just connected no canvas is current, so the next command must name one."""
    canvas._canvas_manager._current_canvas = None
