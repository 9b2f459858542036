from django.dispatch import Signal

# Sent by `rigroom serve` with `address`, and `say`, which prints a line in its terminal.
server_starting = Signal()
