"""The devices that classroom.py puts at a notebook. They keep at it for as long as moves are timed.

fetching: each fetches every file of the build, on six connections as a browser would, as fast as
loopback allows, and then begins again with an empty cache.
saving: each saves lesson 23, with its outputs and a new check, once a second. No page saves faster.
"""

import gzip
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import quantiles
from time import monotonic, sleep
from urllib.parse import urlencode, urlsplit

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from notebook_saves import DICE, check
from pupil import SocketPupil
from solved import notebook

from trashkit.site.notebooks.for_classes import built_for_classes

CONNECTIONS = 6
doing, address, class_id, invitation, *pupils = sys.argv[1:]


def ask(connection, method, path, body=None):
    connection.request(method, f"/notebook/{path}", body)
    reply, size = connection.getresponse(), 0
    while piece := reply.read(1 << 20):
        size += len(piece)
    return size if reply.status == 200 else None


def connect():
    return HTTPConnection(urlsplit(address).netloc)


def seat(pupil):
    device = SocketPupil(f"ws{address.removeprefix('http')}socket", invitation=invitation)
    device.send({"type": "claim", "holder": ["child", int(pupil)]})
    device.until(lambda: device.screen["page"] != "choose")
    device.socket.close()
    return urlencode({"class": class_id, "pupil": pupil, "key": device.key, "lesson": DICE.id})


def fetch(names):
    connection, size, in_turn = connect(), 0, cycle(names)
    while monotonic() < end:
        size += ask(connection, "GET", next(in_turn))
    return size


def save(query):
    connection, waits, start = connect(), [], monotonic() + Random(query).random()
    while (due := max(start + len(waits), monotonic())) < end:
        sleep(max(0, due - monotonic()))
        assert ask(connection, "PUT", f"work?{query}&after=0&writer=a", saves[len(waits)])
        waits.append(monotonic() - due)
    return waits


def with_a_check(number):
    lesson["metadata"]["trashkit"] = {"checks": [check(6, number, number)]}
    return gzip.compress(json.dumps(lesson).encode())


folder, lesson = built_for_classes(lambda *_: None), notebook(DICE)
files = sorted(f.relative_to(folder).as_posix() for f in folder.glob("*/**/*") if f.is_file())
saves = [*map(with_a_check, range(300))]
while not ask(connect(), "GET", ""):
    sleep(0.2)
queries = [*map(seat, pupils)]
print("ready", flush=True)
end = int(input()) + monotonic()
with ThreadPoolExecutor(CONNECTIONS * len(pupils)) as threads:
    if doing == "fetching":
        shares = [files[n::CONNECTIONS] for n in range(CONNECTIONS)] * len(pupils)
        whole = sum((folder / name).stat().st_size for name in files)
        figures = {
            "files_mb": round(whole / 1e6),
            "fetched_mb": sum(threads.map(fetch, shares)) // 10**6,
        }
    else:
        waits = [wait for each in threads.map(save, queries) for wait in each]
        figures = {"saves": len(waits), "save_p95_ms": round(1000 * quantiles(waits, n=20)[-1])}
print(json.dumps(figures))
