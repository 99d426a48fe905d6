"""The web server: the HTTP API, the live sockets, the pages and the store behind them."""
