from django.dispatch import Signal

# Sent by `rigroom serve` with `address`, and `say`, which prints a line in its terminal.
# A receiver may return the path of a page that the teacher should see first.
server_starting = Signal()
