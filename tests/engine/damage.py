"""Ways in which a file gets damaged, for property tests."""

import json

from hypothesis import strategies as st

_SCRAPS = [b"", b"\0", b"\xff", b"\n", b'"', b"[", b"]", b"{", b",", b".", b"=", b"-", b"0", b"99"]
_VALUES = [None, -1, 0, 3, 99, 10**30, 0.5, "", "attack", "\ud800", True, [], {}, [9], {"a": 1}]


@st.composite
def damaged_bytes(draw, whole):
    """Cut short, or with a few bytes lost, repeated or overwritten."""
    places = st.sampled_from(range(len(whole)))
    at, length = draw(places), draw(st.sampled_from([0, 1, 1, 1, 2, 20, len(whole)]))
    elsewhere = whole[draw(places) :][:20]
    return whole[:at] + draw(st.sampled_from([*_SCRAPS, elsewhere])) + whole[at + length :]


@st.composite
def damaged_save(draw, whole):
    """Still JSON, with one value lost or replaced."""
    save = json.loads(whole)
    if draw(st.booleans()):
        save["history"].pop(3)  # so that the snapshot is what opens
    part, key = (
        save,
        draw(st.sampled_from([*save, *["snapshot"] * 12, *["pack"] * 6 * ("pack" in save)])),
    )
    while isinstance(part[key], dict | list) and part[key] and draw(st.integers(0, 7)):
        part = part[key]
        key = draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    if draw(st.integers(0, 7)):
        part[key] = draw(st.sampled_from(_VALUES))
    else:
        del part[key]
    return json.dumps(save).encode()
