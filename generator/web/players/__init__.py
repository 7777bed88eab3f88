"""The players' links, and the pages behind them."""
