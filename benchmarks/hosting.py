"""Memory and CPU of a hosted class: the server, the dashboard, the projector and 30 pupils.

uv run --extra test python benchmarks/hosting.py          as Binder starts it
uv run --extra test python benchmarks/hosting.py --hub    two teachers on a JupyterHub (as root)

Linux only, for PSS. Set TRASHKIT_SCRIPTS to the bin folder of another environment, or this process
shares its libraries with those that it measures, which flatters them.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil
from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from hub import ACCOUNTS, log_in, school_hub
from launching import QUIET_NETWORK, find_chromium, on_binder
from pages import button, open_projector, run_all, run_lab
from pupil import SocketPupil

PUPILS, SECONDS = 30, 30
SMALLEST_BINDER_MB = 450


def megabytes(processes):
    return round(sum(process.memory_full_info().pss for process in processes) / 1e6)


def cpu_seconds(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def family(process):
    return [process, *process.children(recursive=True)]


def open_class(teacher):
    teacher.get_by_role("link", name="Classroom").click()
    teacher.get_by_label("Or a head count").fill(str(PUPILS))
    expect(teacher.locator(".tk-preview li")).to_have_count(PUPILS)
    button(teacher, "Use this class").click()
    button(teacher, "Full rules").click()
    button(teacher, "Let devices join").click()
    open_projector(teacher)
    return teacher


def start_class(teacher):
    address, _, invitation = teacher.locator(".tk-way-in a").get_attribute("href").partition("#")
    socket = f"ws{address.removeprefix('http')}socket"
    pupils = [SocketPupil(socket, invitation=invitation) for _ in range(PUPILS)]
    for number, pupil in enumerate(pupils):
        pupil.sit(pupils[-1].screen["choices"][number][1])
    button(teacher, "Start all").click()
    for pupil in pupils:
        pupil.until(lambda p=pupil: p.screen["page"] == "game" and p.view["playing"])
    return pupils


def play(pupils, servers):
    """A move a second from each pupil. Gives each server's peak memory and its share of a core."""
    start, used = perf_counter(), [cpu_seconds(family(server)) for server in servers]
    peaks = [0] * len(servers)
    for second in range(1, SECONDS + 1):
        for pupil in pupils:
            pupil.play(pupil.astro_move() or pupil.console["hint"]["move"])
        peaks = [max(p, megabytes(family(s))) for p, s in zip(peaks, servers, strict=True)]
        sleep(max(0, start + second - perf_counter()))
    for server, peak, before in zip(servers, peaks, used, strict=True):
        cores = (cpu_seconds(family(server)) - before) / (perf_counter() - start)
        print(f"A class at play: {peak} MB in {len(family(server))} processes, {cores:.2f} cores")
    return max(peaks)


def measure_binder(new_page):
    with TemporaryDirectory() as scratch, on_binder(Path(scratch)) as running:
        server, teacher = psutil.Process(running.process.pid), new_page(running.home)
        print(f"The home page: {megabytes(family(server))} MB")
        peak = play(start_class(open_class(teacher)), [server])
        run_lab(lab := new_page(f"{running.root}trashkit/open/odds?token={running.token}"))
        print(f"And the odds lab: {megabytes(family(server))} MB")
        lab.goto(f"{running.root}trashkit/open/notebook-14")
        run_all(lab)
        lab.locator(".jp-InputPrompt", has_text="[*]").first.wait_for()
        lab.get_by_text("| Idle").wait_for()
        print(f"And lesson 14, run: {megabytes(family(server))} MB")
    if peak >= SMALLEST_BINDER_MB:
        sys.exit(f"A class no longer fits in the smallest Binder, of {SMALLEST_BINDER_MB} MB.")


def measure_hub(new_page):
    with school_hub() as (address, _):
        teachers = [open_class(log_in(new_page(address), f"teacher-{x}")) for x in "ab"]
        pupils = [pupil for teacher in teachers for pupil in start_class(teacher)]
        [hub] = [p for p in psutil.Process().children() if "test_config.py" in p.cmdline()]
        servers = [p for p in hub.children() if p.uids().real in ACCOUNTS.values()]
        play(pupils, servers)
        shared = set(family(hub)).difference(*map(family, servers))
        print(f"The Hub, its proxy and its culler: {megabytes(shared)} MB")


parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--hub", action="store_true")
measure = measure_hub if parser.parse_args().hub else measure_binder
expect.set_options(timeout=60_000)
with sync_playwright() as playwright:
    path = find_chromium(playwright)
    browser = playwright.chromium.launch(executable_path=path, args=QUIET_NETWORK)

    def new_page(address):
        page = browser.new_context().new_page()
        page.set_default_timeout(60_000)
        page.goto(address)
        return page

    measure(new_page)
