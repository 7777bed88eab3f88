"""The browser app and the preview, which share one server."""
