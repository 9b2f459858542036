"""The IR's Python face. Text is parsed, and never run by Python itself."""
