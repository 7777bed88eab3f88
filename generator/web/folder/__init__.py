"""Reads and changes the files of the folder that the app is open on."""
