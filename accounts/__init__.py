import released  # noqa: F401
