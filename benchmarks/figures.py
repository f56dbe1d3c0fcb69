"""Printing what was measured, and on what."""

import math
import os
import platform
from collections.abc import Sequence

import psutil


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[max(math.ceil(share * len(values)) - 1, 0)] if values else math.nan


def spread(seconds: Sequence[float]) -> str:
    median, p99, worst = (1000 * percentile(seconds, share) for share in (0.5, 0.99, 1))
    return f"median {median:.0f} ms, 99% {p99:.0f} ms, worst {worst:.0f} ms (n={len(seconds):,})"


class Report:
    def __init__(self) -> None:
        self.faulty = False
        self._began = psutil.cpu_times()
        print(f"Python {platform.python_version()}, {os.cpu_count()} cores", flush=True)
        if os.environ.get("DISCORD_OPENAPI"):
            print("DISCORD_OPENAPI is set: checking every body slows the stand-in down")

    def check(self, sound: bool, text: str) -> None:
        """Only a fault fails a run. How fast it was is reported."""
        self.faulty |= not sound
        print(f"{'ok   ' if sound else 'FAULT'} {text}", flush=True)

    def note(self, text: str) -> None:
        print(f"      {text}", flush=True)

    def close(self) -> int:
        """Say how busy the machine was, and give the exit status."""
        machine, now = self._began, psutil.cpu_times()
        elapsed = (sum(now) - sum(machine)) / (os.cpu_count() or 1)
        busy = sum(now[:3]) - sum(machine[:3])
        self.note(f"the whole machine used {busy / elapsed:.2f} cores")
        return int(self.faulty)
