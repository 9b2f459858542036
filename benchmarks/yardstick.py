"""How fast this machine is just now: `python -m benchmarks.yardstick`.

Shared cores change speed from minute to minute, so a figure means little without this beside it.
"""

import statistics
import time
import timeit


def yardstick() -> str:
    times = timeit.repeat(
        "sum(n * n for n in range(100_000))", timer=time.thread_time, number=1, repeat=100
    )
    return f"{1000 * statistics.median(times):.1f} ms"


if __name__ == "__main__":
    print(f"Yardstick: {yardstick()}")
