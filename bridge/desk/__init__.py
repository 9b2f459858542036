"""What `rigroom bridge` runs: a client of both the server and an MQTT broker."""
