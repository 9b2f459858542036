"""What this process measures of itself, for Prometheus."""

from prometheus_client import Gauge, Histogram

OPEN_SOCKETS = Gauge("rigroom_open_sockets", "Websockets open on this process")
REPLAY_SECONDS = Histogram(
    "rigroom_replay_seconds",
    "Time for a job in this process's replay pool, not counting the wait for it",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5),
)
