import re

import zombie_nb as znb
from zombie_nb.storage.notebooks import shipped_notebooks


def test_the_home_page_links_to_each_game_its_rules_the_lessons_join_and_continue(data):
    links = set(re.findall(r'href="([^"]+)"', znb.pages.shelf()))
    games = {f"{folder}/{id}" for id in znb.GAMES for folder in ("play", "rules")}
    others = {"probability/index", "teacher/index", "play/join", "play/continue"}
    assert links == {f"{each}.ipynb" for each in games | others}
    assert all((shipped_notebooks() / link).is_file() for link in links)
