import os
import subprocess
import sys
from dataclasses import replace
from multiprocessing.connection import wait

import pytest

from game.coach.background import BackgroundReview
from game.coach.rounds import rounds_of
from game.match import text
from tests.coach.games import new, played


@pytest.fixture(scope="module")
def record():
    return played(new("lost-heir"), 2).record


def started(review):
    review.worker.started.wait()
    return review.worker.process


def test_findings_arrive_from_another_process_which_then_ends(record):
    record = replace(record, entries=record.entries[: rounds_of(record)[1].decisions(1)[0].index + 1])
    review, found = BackgroundReview(record, 1, [2]), {}
    process = started(review)
    assert process.pid != os.getpid()
    while review.working:
        wait([process.sentinel], 0.05)
        found |= review.poll()
    assert (list(found), review.failed, process.is_alive()) == ([2], False, False)
    assert [each.index for each in found[2].verdicts] == [
        each.index for each in rounds_of(record)[1].decisions(1)
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_it_yields_to_the_opponents(record):
    review = BackgroundReview(record, 1, [1])
    ours, theirs = (os.getpriority(os.PRIO_PROCESS, pid) for pid in (0, started(review).pid))
    assert theirs > ours or ours == 19


def test_dropping_it_ends_its_process(record):
    process = started(BackgroundReview(record, 1, [1, 2]))
    assert process.exitcode not in (None, 0)


def test_a_process_that_dies_is_reported(record):
    review = BackgroundReview(record, 1, [1])
    process = started(review)
    process.kill()
    process.join()
    assert (review.poll(), review.failed, review.working) == ({}, True, False)


def test_it_does_not_outlive_a_program_that_is_killed(record):
    program = (
        "import os, sys; from game.coach.background import BackgroundReview; from game.match import text;"
        "kept = BackgroundReview(text.read(sys.argv[1]).record, 1, [1] * 10_000); kept.worker.started.wait();"
        "print(kept.working, flush=True); os._exit(0)"
    )
    # The review's process inherits the output, so this returns only once that has ended too.
    command = [sys.executable, "-c", program, text.write(record)]
    assert subprocess.check_output(command, text=True, timeout=60).strip() == "True"
