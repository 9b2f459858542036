"""Backups: a ZIP of `manifest.json` and one JSON Lines file for each table.

The manifest names the migrations that the rows belong to. Rows are read and written through the
models of that moment, so a backup opens in any later release and on either database.
"""

FORMAT = 1
MANIFEST = "manifest.json"
