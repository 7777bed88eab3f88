"""What is sent to be laid out, and what comes back. It is plain data, to be cached or sent to a worker."""
