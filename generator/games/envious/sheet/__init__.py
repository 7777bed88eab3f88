"""What fills the sheet's slots."""
