"""A request for each document and for import, and `running.run_job`, which turns one into files and problems.

A command, an entry of a pack, `render` and the preview all build these same requests.
"""
