from simulator import blank_document, with_reference
from simulator.rigs.walker.authoring import set_length, turn

COMPLETED = {"nodes": [turn(40), set_length("m", 12), turn(-100), turn(-260)]}
REFUSED = {"nodes": [turn(30), set_length("m", 17), turn(360)]}
CHALLENGE = with_reference(blank_document("walker"), COMPLETED)
