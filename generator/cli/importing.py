def import_() -> None:
    pass
