"""Writes ratio.json, the vectors that Ratio is held to: python3 ratio.py > ratio.json"""

import json
import random

import rapidfuzz

PAIRS = [
    ("", ""),
    ("", "Save"),
    ("Save", "Save"),
    ("Save", "save"),
    ("Delete this note?", "Delete all notes?"),
    ("Inbox\nDrafts\nSent", "Sent\nDrafts\nInbox"),
    ("添加联系人", "删除联系人吗"),
    ("Pear 🍐", "Pear 🍏"),
    ("crème", "cre\u0300me"),
]


def random_pairs() -> list[tuple[str, str]]:
    """Lengths lie around the 64-character words of the bit-parallel algorithm."""
    r = random.Random(1)
    lengths = [1, 63, 64, 65, 127, 128, 129, 300]
    pairs = []
    for letters in ["ab", "abcdefghijklmnop ", "设置网络蓝牙a1🍐"]:
        for length in lengths:
            a = "".join(r.choices(letters, k=length))
            pairs.append((a, "".join(r.choices(letters, k=r.choice(lengths)))))
            pairs.append((a, "".join(c if r.random() < 0.85 else r.choice(["", c + c, "x"]) for c in a)))
    return pairs


if __name__ == "__main__":
    rows = [{"a": a, "b": b, "ratio": rapidfuzz.fuzz.ratio(a, b)} for a, b in PAIRS + random_pairs()]
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    print(f'{{"rapidfuzz": "{rapidfuzz.__version__}", "vectors": [\n{lines}\n]}}')
