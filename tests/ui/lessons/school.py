"""Open a class and work in it, through pages that the `visit` fixture opens."""

import re

from tests.ui.lessons.driver import press, send, text
from zombie_nb.teaching import lessons
from zombie_nb.ui.lessons import ClassPage, LessonPage


def opened(visit, name="car"):
    teacher = visit("teacher", ClassPage, query=f"lesson={name}")
    press(teacher, "Open a class", "3 Results")
    return teacher, f"class={teacher.taught.code}"


def working(visit, who, query="", name="car", prediction="2/3", dice=("7", "20")):
    page = visit(who, LessonPage, lessons.lesson(name), query=query)
    press(page, page.desk.lesson.choices[0])
    send(page, prediction)
    press(page, "Run to 10", "Enter real dice")
    send(page, *dice)
    return page


def seen(page):
    page.look()
    return text(page)


def own_code(page):
    return re.search(r" type ([\w-]+)\.$", page.way_back.advice)[1]
