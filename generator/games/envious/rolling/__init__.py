"""Makes new characters, by dice or by asking."""
