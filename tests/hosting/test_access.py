import os

import pytest

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.access import WRONG_TRIES_A_MINUTE, WrongTries, load_keys


def test_a_typed_token_is_forgiven_its_case_and_spacing(data):
    keys = load_keys()
    assert keys.is_token(f" {keys.token.lower().replace('-', ' ')}\n")
    assert keys.is_token(keys.token.replace("-", "\N{EN DASH}"))
    for wrong in "", "-", keys.token[:-1], keys.token + "B", "é" * 12, keys.cookie:
        assert not keys.is_token(wrong)
    assert not keys.is_cookie(keys.token)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_the_keys_are_private_even_in_a_shared_folder(data):
    data.mkdir()
    data.chmod(0o2775)
    load_keys()
    assert [file.stat().st_mode & 0o777 for file in data.iterdir()] == [0o600]


@pytest.mark.parametrize("text", ["", "[]", '{"token": "", "cookie": ""}'])
def test_damaged_keys_let_nobody_in_and_can_be_renewed(data, text):
    load_keys()
    (data / "access.json").write_text(text)
    with pytest.raises(ZombieError, match="--new-token"):
        load_keys()
    assert load_keys(renew=True) == load_keys()


def test_a_data_folder_that_cannot_be_made_is_named(data):
    data.write_text("a file")
    with pytest.raises(ZombieError, match="ZOMBIE_NB_DATA"):
        load_keys()


def test_wrong_tries_count_against_one_device_for_a_minute():
    now = 0
    tries = WrongTries(lambda: now)
    for _ in range(WRONG_TRIES_A_MINUTE):
        assert not tries.too_many("phone")
        tries.add("phone")
    now = 59
    assert tries.too_many("phone") and not tries.too_many("laptop")
    now = 60
    assert not tries.too_many("phone")
