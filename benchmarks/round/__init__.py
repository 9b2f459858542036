"""Rounds under load, played by real HTTP and websocket clients on loopback."""
