"""The table in a terminal: playing, replaying a record, and seating a bot at a server's table."""
