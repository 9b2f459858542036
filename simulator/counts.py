"""A result for clients, which are promised a whole number of commands."""

from simulator.protocol import Result


def with_whole_count(result: Result) -> Result:
    """With several worlds the count is a mean: it is rounded, and kept exact under another key.

    >>> with_whole_count({"worlds": [], "metrics": {"executedCommandCount": 4.5}})["metrics"]
    {'executedCommandCount': 5, 'meanExecutedCommandCount': 4.5}
    """
    if "worlds" not in result or (metrics := result["metrics"]) is None:
        return result
    mean = metrics["executedCommandCount"]
    whole = metrics.copy()
    whole["executedCommandCount"], whole["meanExecutedCommandCount"] = int(mean + 0.5), mean
    return {**result, "metrics": whole}
